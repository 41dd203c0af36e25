"""The columns of a table of visits, and the rule by which a visit shows the onset."""

from pydantic import Field

from psobp_engine.cohort.condition import HYPERTENSION
from psobp_engine.runtime.frozen import Frozen
from psobp_engine.runtime.messages import Refusal
from psobp_engine.tables.values.numbers import typed_number

PRESSURE_ROLES = ("systolic", "diastolic")  # their columns are attributes too
VISIT_ROLES = ("visit_date", "visit_month", "birth", *PRESSURE_ROLES)
SIGN_ROLES = ("diagnosed", "treated")

# In mmHg. Every guideline's threshold lies well within these.
_SYSTOLIC_LIMITS = (100, 200)
_DIASTOLIC_LIMITS = (60, 130)


class Sign(Frozen):
    """A column that can show the onset whatever the pressure."""

    column: str
    values: tuple[str, ...] = ()  # that show it. Empty: a yes, or words that name it
    others: tuple[str, ...] | None = None  # that do not. None: whatever else the column holds
    known_at_first: bool = False  # where it never changes: it is no later diagnosis


class OnsetRule(Frozen):
    """A visit shows the onset at either pressure or above, in mmHg."""

    systolic: float = Field(default=HYPERTENSION.systolic, gt=0)
    diastolic: float = Field(default=HYPERTENSION.diastolic, gt=0)
    confirmed: bool = False  # whether a high pressure counts only if the next visit shows it too

    def with_typed_thresholds(self, text: str) -> OnsetRule:
        """From text such as "130/80"."""
        first, _, second = text.replace("／", "/").partition("/")
        if second.strip():
            systolic = typed_number(first)
            diastolic = typed_number(second)
            is_likely = _within(systolic, _SYSTOLIC_LIMITS) and _within(
                diastolic, _DIASTOLIC_LIMITS
            )
            if is_likely and systolic > diastolic:
                return self.but(systolic=systolic, diastolic=diastolic)
        raise Refusal(
            "bad_thresholds", "Thresholds are in mmHg, such as 130/80, not “{text}”.", text=text
        )


class VisitRoles(Frozen):
    """The person and the age at the visit are among the roles of any table."""

    visit_date: str | None = None  # a date, a year, or the time since the first visit
    visit_month: str | None = None  # beside a year
    birth: str | None = None
    systolic: str | None = None
    diastolic: str | None = None
    diagnosed: tuple[Sign, ...] = ()
    treated: tuple[Sign, ...] = ()
    rule: OnsetRule = OnsetRule()

    @property
    def role_by_column(self) -> dict[str, str]:
        roles = {getattr(self, role): role for role in VISIT_ROLES if getattr(self, role)}
        return roles | {sign.column: role for role in SIGN_ROLES for sign in getattr(self, role)}

    def with_column(self, role: str, name: str | None) -> VisitRoles:
        """A sign joins any others of its role. None empties the role."""
        if role in VISIT_ROLES:
            return self.but(**{role: name})
        if name is None:
            return self.but(**{role: ()})
        return self.with_sign(role, Sign(column=name))

    def with_sign(self, role: str, sign: Sign) -> VisitRoles:
        others = self.renamed(sign.column, None)
        return others.but(**{role: (*getattr(others, role), sign)})

    def renamed(self, old: str, new: str | None) -> VisitRoles:
        """A copy in which a column has another name, or is gone."""

        def swap(signs: tuple[Sign, ...]) -> tuple[Sign, ...]:
            if new is None:
                return tuple(sign for sign in signs if sign.column != old)
            return tuple(sign.but(column=new) if sign.column == old else sign for sign in signs)

        single = {role: new for role in VISIT_ROLES if getattr(self, role) == old}
        return self.but(diagnosed=swap(self.diagnosed), treated=swap(self.treated), **single)


def _within(value: float, limits: tuple[float, float]) -> bool:
    least, most = limits
    return least <= value <= most
