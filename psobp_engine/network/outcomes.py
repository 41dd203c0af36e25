"""Rows' outcomes on their way to the loss. Kernels pass them on whole, and only the loss looks in.

A new field therefore touches this file, `losses`, and the callers of `outcome_columns`.
"""

from typing import NamedTuple

from psobp_engine.network.lanes import Lanes, aligned_zeros, load_like, repeat
from psobp_engine.runtime.arrays import Flags, Floats, Ints, Singles
from psobp_engine.runtime.compiling import inlined


class OutcomeColumns(NamedTuple):
    """Every row's outcome, in memory."""

    target: Singles
    seen: Singles  # 1 if the onset was seen at the target, 0 if it is only known to be later


class OutcomeLanes(NamedTuple):
    """The same fields, with an outcome in each lane."""

    target: Lanes
    seen: Lanes


def outcome_columns(target: Floats, seen: Flags, room: int) -> OutcomeColumns:
    """The outcomes, followed by zeros up to `room` rows."""
    return OutcomeColumns(target=_column(target, room), seen=_column(seen, room))


def select_outcomes(outcomes: OutcomeColumns, rows: Ints) -> OutcomeColumns:
    return OutcomeColumns(*(_column(field[rows], len(rows)) for field in outcomes))


def _column(values: Floats | Singles | Flags, room: int) -> Singles:
    column = aligned_zeros(room)
    column[: len(values)] = values
    return column


@inlined
def outcome_of(outcomes: OutcomeColumns, row: int) -> OutcomeLanes:
    """One row's outcome, in every lane."""
    return OutcomeLanes(repeat(outcomes.target, row), repeat(outcomes.seen, row))


@inlined
def outcomes_from(outcomes: OutcomeColumns, first_row: int, lanes: Lanes) -> OutcomeLanes:
    """The outcomes of as many neighbouring rows as `lanes` has lanes."""
    target = load_like(outcomes.target, first_row, lanes)
    seen = load_like(outcomes.seen, first_row, lanes)
    return OutcomeLanes(target, seen)
