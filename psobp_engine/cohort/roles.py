"""Which columns hold the outcome, and a first guess at them."""

from enum import StrEnum

import numpy as np

from psobp_engine.runtime.arrays import Floats
from psobp_engine.runtime.frozen import Frozen
from psobp_engine.runtime.messages import Refusal
from psobp_engine.tables.column import Column, level_key
from psobp_engine.tables.setup import Fault, Kind
from psobp_engine.tables.table import Table
from psobp_engine.tables.vocabulary import NO, YES, concept_of

OUTCOME_ROLES = ("onset_age", "event", "last_age", "exam_age", "person")


class Study(StrEnum):
    CASES = "cases"
    FOLLOW_UP = "follow_up"
    SURVEY = "survey"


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
            return Study.FOLLOW_UP
        return Study.SURVEY if self.event or self.last_age else Study.CASES

    def role_of(self, name: str) -> str | None:
        return next((role for role in OUTCOME_ROLES if getattr(self, role) == name), None)

    def assigned(self, name: str, role: str | None) -> "Roles":
        """A copy in which the column has this role: an outcome role, "used", "unused" or none."""
        cleared = self.renamed(name, None)
        if role in ("used", "unused"):
            return cleared.but(**{role: (*getattr(cleared, role), name)})
        return cleared.but(**{role: name}) if role else cleared

    def renamed(self, old: str, new: str | None) -> "Roles":
        def swap(names: tuple[str, ...]) -> tuple[str, ...]:
            return tuple(filter(None, (new if name == old else name for name in names)))

        outcome = {role: new for role in OUTCOME_ROLES if getattr(self, role) == old}
        return self.but(used=swap(self.used), unused=swap(self.unused), **outcome)

    def within(self, table: Table) -> "Roles":
        """These roles without the columns that the table lacks."""
        roles = self
        for name in {*self.used, *self.unused, *(getattr(self, role) for role in OUTCOME_ROLES)}:
            if name:
                roles = roles.renamed(name, found.name if (found := table.find(name)) else None)
        return roles


def propose_roles(table: Table, study: Study | None = None) -> Roles:
    """Roles from the headers, for the given kind of study or else the likeliest."""
    onset, last, age, event = (
        next(
            (c for c in table.columns if concept_of(c.name).meaning == name and _fits(c, name)),
            None,
        )
        for name in ("onset_age", "last_age", "age", "event")
    )
    onset, last = onset or last, last if onset else None
    if study is None:
        study = Study.CASES
        if onset and age and (event or last) and _mostly_after(onset, age):
            study = Study.FOLLOW_UP
        elif onset and event and np.isfinite(onset.values[read_events(event) == 0]).any():
            study = Study.SURVEY  # healthy people have an age there, so it cannot be cases only
    names = {"onset_age": onset}
    if study == Study.FOLLOW_UP:
        names |= {"event": event, "last_age": last, "exam_age": age}
    elif study == Study.SURVEY:
        names |= {"event": event, "last_age": last or age}
    return Roles(**{role: column.name for role, column in names.items() if column})  # type: ignore[arg-type]


def _fits(column: Column, concept: str) -> bool:
    if concept != "event":
        return column.kind == Kind.NUMBER
    try:
        return bool(np.isfinite(read_events(column)).any())
    except Refusal:
        return False


def _mostly_after(later: Column, earlier: Column) -> bool:
    gap = later.values - earlier.values
    return bool(np.sum(gap > 0) > 2 * np.sum(gap < 0))


def read_events(column: Column) -> Floats:
    """1 for an onset, 0 for none, and NaN where the cell says neither."""
    values = column.values
    events = np.where(np.isin(values, (0, 1)), values, np.nan)
    if column.kind == Kind.CATEGORY:
        keys = map(level_key, column.levels)
        meanings = np.array(
            [*(1 if key in YES else 0 if key in NO else np.nan for key in keys), np.nan]
        )
        events = meanings[np.nan_to_num(values, nan=-1).astype(int)]
    strange = np.isnan(events) & (column.faults != Fault.MISSING)
    if strange.sum() > 0.05 * max(np.isfinite(events).sum(), 1):
        raise Refusal(
            "bad_events",
            "The event column {column} holds “{text}”. It must say 1 or yes for an onset, and 0 "
            "or no for none. In the Data step, replace its values with yes and no.",
            column=column.name,
            text=column.cells[int(strange.argmax())],
        )
    return events
