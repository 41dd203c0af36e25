"""Columns that are filled in once for each person, and may tell what came after a visit."""

import numpy as np

from psobp_engine.cohort.visit_roles import SIGN_ROLES, VisitRoles
from psobp_engine.cohort.visits.gathering import Visits
from psobp_engine.cohort.visits.signs import holds_times, rows_with_sign
from psobp_engine.runtime.arrays import Flags, Floats
from psobp_engine.runtime.messages import Message, Refusal
from psobp_engine.tables.column import Column
from psobp_engine.tables.setup import Kind
from psobp_engine.tables.table import Table
from psobp_engine.tables.values.clinical_words import sums_up_visits

_ENOUGH_PAIRS = 10  # of visits in a row, below which anything may happen to stay the same
_ENOUGH_MARKED = 10  # people. Among fewer, chance may leave none who was diagnosed on the way
_NEARLY_ALWAYS = 0.98  # the rest may be slips


def is_hindsight(column: Column, visits: Visits) -> bool:
    """Whether it sums up a person's whole record, as their highest pressure or their death does."""
    if column.kind not in (Kind.NUMBER, Kind.CATEGORY):
        return False
    values = column.values[visits.lead_rows]
    if not _is_fixed(values, visits):
        return False
    visit_counts = np.bincount(visits.person)[visits.person]
    is_the_count = np.ptp(visit_counts) > 0 and np.mean(values == visit_counts) >= _NEARLY_ALWAYS
    return sums_up_visits(column.name) or bool(is_the_count)


def require_dated_signs(
    table: Table, roles: VisitRoles, visits: Visits, has_pressure: Flags
) -> None:
    """A mark on all of a person's visits may be a later diagnosis, which would lose the onset.

    Values that were given for a sign answer the question.
    """
    is_first = np.arange(len(visits)) == visits.first_of_each(has_pressure)[visits.person]
    for role in SIGN_ROLES:
        for sign in getattr(roles, role):
            if sign.values or sign.known_at_first or holds_times(table[sign.column]):
                continue
            marked = visits.any(rows_with_sign(table[sign.column], sign, role))
            returning = np.unique(visits.person[marked & has_pressure & ~is_first])
            is_always_marked = visits.first_of_each(has_pressure & ~marked) == len(visits)
            if len(returning) >= _ENOUGH_MARKED and is_always_marked[returning].all():
                raise _undated_sign(table[sign.column], role)


def _undated_sign(column: Column, role: str) -> Refusal:
    return Refusal(
        "undated_sign",
        "{question} Answer in the Data step, or give psobp the option --{role} {column}=VALUE if "
        'so, and --{role} "" if not.',
        question=Message(
            "undated_sign_question",
            "{column} is the same at all of a person's visits. Was it known at the first?",
            column=column.name,
        ),
        column=column.name,
        role=role,
    )


def _is_fixed(values: Floats, visits: Visits) -> bool:
    steps = visits.steps(values)
    return len(steps) >= _ENOUGH_PAIRS and not steps.any()
