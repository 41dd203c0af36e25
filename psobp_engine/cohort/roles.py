"""Which columns hold the outcome, and which the analyst has put in or left out."""

from psobp_engine.cohort.study import CASES_ONLY, FOLLOW_UP, SURVEY, Study
from psobp_engine.runtime.frozen import Frozen
from psobp_engine.tables.table import Table

OUTCOME_ROLES = ("onset_age", "event", "last_age", "exam_age", "person")


class Roles(Frozen):
    """Columns named in neither `used` nor `unused` are attributes unless screening says no."""

    onset_age: str | None = None
    event: str | None = None
    last_age: str | None = None
    exam_age: str | None = None
    person: str | None = None
    used: tuple[str, ...] = ()
    unused: tuple[str, ...] = ()

    @property
    def study(self) -> Study:
        if self.exam_age:
            return FOLLOW_UP
        if self.event or self.last_age:
            return SURVEY
        return CASES_ONLY

    @property
    def outcome_columns(self) -> dict[str, str]:
        """The column of each outcome role that has one."""
        return {role: getattr(self, role) for role in OUTCOME_ROLES if getattr(self, role)}

    def role_of(self, name: str) -> str | None:
        roles = (role for role, column in self.outcome_columns.items() if column == name)
        return next(roles, None)

    def assigned(self, name: str, role: str | None) -> "Roles":
        """A copy in which the column has this role: an outcome role, "used", "unused" or none."""
        cleared = self.renamed(name, None)
        if role is None:
            return cleared
        if role == "used":
            return cleared.but(used=(*cleared.used, name))
        if role == "unused":
            return cleared.but(unused=(*cleared.unused, name))
        return cleared.but(**{role: name})

    def renamed(self, old: str, new: str | None) -> "Roles":
        """A copy in which a column has another name, or is gone."""

        def swap(names: tuple[str, ...]) -> tuple[str, ...]:
            swapped = (new if name == old else name for name in names)
            return tuple(name for name in swapped if name)

        outcome = {role: new for role, column in self.outcome_columns.items() if column == old}
        return self.but(used=swap(self.used), unused=swap(self.unused), **outcome)

    def within(self, table: Table) -> "Roles":
        """These roles as the table spells them, without the columns that it lacks."""
        roles = self
        for name in {*self.used, *self.unused, *self.outcome_columns.values()}:
            column = table.find(name)
            roles = roles.renamed(name, column.name if column else None)
        return roles
