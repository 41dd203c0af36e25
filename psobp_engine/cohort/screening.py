"""Which columns are attributes, and why the others are not."""

from dataclasses import dataclass, field

import numpy as np

from psobp_engine.cohort.doubts import Doubt
from psobp_engine.cohort.leaks import leak
from psobp_engine.cohort.roles import Roles
from psobp_engine.cohort.visit_roles import PRESSURE_ROLES
from psobp_engine.runtime.arrays import Flags, Floats
from psobp_engine.runtime.messages import Message
from psobp_engine.survival.outcome import Outcome
from psobp_engine.tables.column import Column
from psobp_engine.tables.inference import MAX_LEVELS
from psobp_engine.tables.setup import Fault, Kind
from psobp_engine.tables.table import Table


@dataclass(frozen=True)
class Screening:
    attributes: list[Column] = field(default_factory=list)
    left_out: dict[str, Message] = field(default_factory=dict)
    notices: list[Message] = field(default_factory=list)
    doubts: list[Doubt] = field(default_factory=list)


def screen_columns(table: Table, roles: Roles, outcome: Outcome, usable: Flags) -> Screening:
    """Judge each column that has no outcome role. `outcome` covers all rows, usable or not."""
    screening = Screening()
    for column in table.columns:
        if roles.role_of(column.name) not in (None, *PRESSURE_ROLES):
            continue
        reason = _objection(column, roles, usable)
        if reason is None and _is_settled(column):
            reason = leak(column, roles.study, outcome, usable)
            if reason and column.name in roles.used:
                screening.notices.append(_leak_used(column, reason))
                reason = None
        if reason:
            screening.left_out[column.name] = reason
        else:
            screening.attributes.append(column)
    return screening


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
        return _uninformative(column.values[usable])
    return reason


def _is_settled(column: Column) -> bool:
    """An ambiguous column cannot be judged. It stays an attribute, so that its question is put."""
    return Fault.AMBIGUOUS not in column.reading.faults


def _uninformative(values: Floats) -> Message | None:
    known = values[~np.isnan(values)]
    if not len(known):
        return Message("empty", "it is empty in the rows used")
    if known.min() == known.max():
        return Message("constant", "it has one value in all the rows used")
    return None


def _leak_used(column: Column, reason: Message) -> Message:
    return Message(
        "leak_used",
        "{column} is used as you asked, but {reason}. Accuracy will look better than it is.",
        column=column.name,
        reason=reason,
    )
