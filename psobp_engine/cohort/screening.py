"""Which columns are attributes, and why the others are not."""

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from psobp_engine.cohort.doubts import Doubt
from psobp_engine.cohort.extremes import CROWD
from psobp_engine.cohort.later_columns import LaterColumns
from psobp_engine.cohort.leaks import leak
from psobp_engine.cohort.roles import Roles
from psobp_engine.cohort.study import FOLLOW_UP
from psobp_engine.cohort.too_good import PlausibilityCheck
from psobp_engine.cohort.visit_roles import PRESSURE_ROLES
from psobp_engine.runtime.arrays import Flags, Floats
from psobp_engine.runtime.messages import Message
from psobp_engine.survival.outcome import Outcome
from psobp_engine.tables.column import Column
from psobp_engine.tables.inference import MAX_LEVELS
from psobp_engine.tables.setup import Fault, Kind
from psobp_engine.tables.table import Table

_LARGE_MAJORITY = 5 * CROWD  # rows. In a smaller table any level may be rare


@dataclass(frozen=True)
class Screening:
    attributes: list[Column] = field(default_factory=list)
    left_out: dict[str, Message] = field(default_factory=dict)
    notices: list[Message] = field(default_factory=list)
    doubts: list[Doubt] = field(default_factory=list)


def screen_columns(table: Table, roles: Roles, outcome: Outcome, usable: Flags) -> Screening:
    """Judge each column that has no outcome role. `outcome` covers all rows, usable or not."""
    screening = Screening()
    checks = _Checks(table, roles, outcome, usable)
    for column in table.columns:
        if roles.role_of(column.name) not in (None, *PRESSURE_ROLES):
            continue
        reason = _objection(column, roles, usable)
        if reason is None and _is_settled(column):
            reason = checks.leak(column)
            if reason and column.name in roles.used:
                screening.notices.append(_leak_used(column, reason))
                reason = None
            elif reason is None and (doubt := checks.doubt(column)):
                screening.doubts.append(doubt)
        if reason:
            screening.left_out[column.name] = reason
        else:
            screening.attributes.append(column)
    return screening


@dataclass(frozen=True)
class _Checks:
    """What the checks of all columns share is worked out only if one is checked."""

    table: Table
    roles: Roles
    outcome: Outcome
    usable: Flags

    def leak(self, column: Column) -> Message | None:
        reason = leak(column, self.roles.study, self.outcome, self.usable)
        # In a table of visits, each row holds what was known on its own day.
        if reason is None and self.roles.study is FOLLOW_UP and not self.roles.visits:
            return self._later.reason(column)
        return reason

    def doubt(self, column: Column) -> Doubt | None:
        """None about a column that the analyst chose, or a visit's own pressure."""
        if column.name in self.roles.used or self.roles.role_of(column.name):
            return None
        return self._plausibility.doubt(column)

    @cached_property
    def _later(self) -> LaterColumns:
        return LaterColumns(self.table, self.roles, self.outcome, self.usable)

    @cached_property
    def _plausibility(self) -> PlausibilityCheck:
        return PlausibilityCheck(self.roles, self.outcome, self.usable)


def unusable(column: Column) -> Message | None:
    """Why the column cannot be an attribute even if asked for."""
    match column.kind:
        case Kind.IDENTIFIER:
            return Message("identifier", "it is an identifier")
        case Kind.DATE:
            return Message("date", "it is a date")
        case Kind.TEXT:
            return Message("text", "it is free text")
    if len(column.levels) > MAX_LEVELS:
        return Message("many_levels", "it has over {limit} levels", limit=MAX_LEVELS)
    return None


def _objection(column: Column, roles: Roles, usable: Flags) -> Message | None:
    if column.name in roles.unused:
        return Message("unused", "you left it out")
    reason = unusable(column)
    if reason is None and _is_settled(column):
        return _uninformative(column.kind, column.values[usable])
    return reason


def _is_settled(column: Column) -> bool:
    """An ambiguous column cannot be judged. It stays an attribute, so that its question is put."""
    return Fault.AMBIGUOUS not in column.reading.faults


def _uninformative(kind: Kind, values: Floats) -> Message | None:
    known = values[~np.isnan(values)]
    if not len(known):
        return Message("empty", "it is empty in the rows used")
    if known.min() == known.max():
        return Message("constant", "it has one value in all the rows used")
    if kind == Kind.CATEGORY and _is_nearly_constant(known):
        return Message(
            "nearly_constant", "fewer than {n} people differ from the rest in it", n=CROWD
        )
    return None


def _is_nearly_constant(levels: Floats) -> bool:
    """Whether pooling the rare levels would leave just one."""
    commonest = int(np.bincount(levels.astype(int)).max())
    return commonest >= _LARGE_MAJORITY and len(levels) - commonest < CROWD


def _leak_used(column: Column, reason: Message) -> Message:
    return Message(
        "leak_used",
        "{column} is used as you asked, but {reason}. Accuracy will look better than it is.",
        column=column.name,
        reason=reason,
    )
