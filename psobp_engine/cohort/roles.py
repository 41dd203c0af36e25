"""Which columns hold the outcome, and which the analyst has put in or left out."""

from pydantic import Field, PositiveFloat

from psobp_engine.cohort.restriction import Restriction
from psobp_engine.cohort.study import CASES_ONLY, FOLLOW_UP, SURVEY, Study
from psobp_engine.cohort.visit_roles import SIGN_ROLES, VISIT_ROLES, VisitRoles
from psobp_engine.runtime.frozen import Frozen
from psobp_engine.tables.table import Table

MAX_VISIT_GAP = 30  # years
OUTCOME_ROLES = (
    "onset_age",
    "time",
    "event",
    "last_age",
    "last_healthy",
    "exam_age",
    "exam_date",
    "person",
)


class EventCoding(Frozen):
    """The values of an event column that mark an onset, and those that mark none."""

    onset: tuple[str, ...]
    none: tuple[str, ...] | None = None  # None: whatever else this table's column holds


class Roles(Frozen):
    """Columns named in neither `used` nor `unused` are attributes unless screening says no."""

    onset_age: str | None = None
    time: str | None = None  # the length of follow-up, in place of an onset age
    event: str | None = None
    event_coding: EventCoding | None = None  # None: it must be plain
    last_age: str | None = None
    last_healthy: str | None = None  # before the visit that found the onset
    # In years. None: work it out.
    visit_gap: float | None = Field(default=None, ge=0, le=MAX_VISIT_GAP)
    exam_age: str | None = None
    exam_date: str | None = None  # lets the columns of later ages hold dates
    person: str | None = None
    one_row_each: bool = False  # the analyst says that rows which look alike are different people
    horizons: tuple[PositiveFloat, ...] = ()  # years within which to give risks. Empty: the usual
    visits: VisitRoles | None = None  # for a table of visits, whose outcome a rule works out
    only: tuple[Restriction, ...] = ()
    used: tuple[str, ...] = ()
    unused: tuple[str, ...] = ()

    @property
    def study(self) -> Study:
        if self.visits or self.exam_age or self.exam_date or self.time or self.last_healthy:
            return FOLLOW_UP
        if self.event or self.last_age:
            return SURVEY
        return CASES_ONLY

    @property
    def outcome_columns(self) -> dict[str, str]:
        """The column of each outcome role that has one."""
        return {role: getattr(self, role) for role in OUTCOME_ROLES if getattr(self, role)}

    @property
    def role_by_column(self) -> dict[str, str]:
        """The outcome's roles, and those of visits."""
        roles = {column: role for role, column in reversed(self.outcome_columns.items())}
        return roles | (self.visits.role_by_column if self.visits else {})

    def role_of(self, name: str) -> str | None:
        return self.role_by_column.get(name)

    def assigned(self, name: str, role: str | None) -> Roles:
        """A copy in which the column has this role: an outcome role, "used", "unused" or none."""
        if self.role_of(name) == role and role is not None:
            return self
        cleared = self.renamed(name, None).but(only=self.only)
        if role is None:
            return cleared
        if role == "used":
            return cleared.but(used=(*cleared.used, name))
        if role == "unused":
            return cleared.but(unused=(*cleared.unused, name))
        return cleared.with_column(role, name)

    def with_column(self, role: str, name: str | None) -> Roles:
        """A copy with this column in an outcome role, and without what that outdates."""
        if role in (*VISIT_ROLES, *SIGN_ROLES):
            return self.but(visits=(self.visits or VisitRoles()).with_column(role, name))
        roles = self.but(**{role: name})
        if role in ("onset_age", "time") and name:
            roles = roles.but(visits=None)
        if role == "event" and name != self.event:
            return roles.but(event_coding=None)
        if role == "time" and name:
            return roles.but(onset_age=None)
        if role == "onset_age" and name:
            return roles.but(time=None)
        return roles

    def renamed(self, old: str, new: str | None) -> Roles:
        """A copy in which a column has another name, or is gone."""

        def swap(names: tuple[str, ...]) -> tuple[str, ...]:
            swapped = (new if name == old else name for name in names)
            return tuple(name for name in swapped if name)

        outcome = {role: new for role, column in self.outcome_columns.items() if column == old}
        roles = self.but(used=swap(self.used), unused=swap(self.unused), **outcome)
        only = [each for each in self.only if each.column != old]
        only += [each.but(column=new) for each in self.only if each.column == old and new]
        visits = self.visits.renamed(old, new) if self.visits else None
        roles = roles.but(visits=visits, only=tuple(sorted(only, key=lambda each: each.column)))
        return roles if roles.event else roles.but(event_coding=None)

    def without_study(self) -> Roles:
        """A copy with only what every kind of study shares."""
        return Roles(
            onset_age=self.onset_age,
            person=self.person,
            one_row_each=self.one_row_each,
            only=self.only,
            used=self.used,
            unused=self.unused,
        )

    def within(self, table: Table) -> Roles:
        """These roles as the table spells them, without the columns that it lacks."""
        roles = self
        restricted = {each.column for each in self.only}
        for name in {*self.used, *self.unused, *self.role_by_column, *restricted}:
            column = table.find(name)
            # A restriction stays, so that it is refused and not forgotten. It may also be on the
            # age that visits work out.
            if column or name not in restricted:
                roles = roles.renamed(name, column.name if column else None)
        return roles
