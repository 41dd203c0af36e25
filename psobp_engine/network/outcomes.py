"""Rows' outcomes on their way to the loss. Kernels pass them on whole, and only the loss looks in.

A new field therefore touches this file, `losses`, and the makers of `Targets`.
"""

from typing import NamedTuple

from psobp_engine.network.lanes import Lanes, aligned_zeros, load_like, repeat
from psobp_engine.runtime.arrays import Flags, Floats, Ints, Singles
from psobp_engine.runtime.compiling import inlined


class Targets(NamedTuple):
    """What is known of each row's true output."""

    target: Floats  # it is at most this if `seen`, and otherwise above it
    width: Floats  # if seen, it is above `target - width`. 0: it is the target
    seen: Flags


class OutcomeColumns(NamedTuple):
    """The same fields, as they lie in memory for the kernels."""

    target: Singles
    width: Singles
    seen: Singles


class OutcomeLanes(NamedTuple):
    """The same fields, with an outcome in each lane."""

    target: Lanes
    width: Lanes
    seen: Lanes


def outcome_columns(targets: Targets, room: int) -> OutcomeColumns:
    """The outcomes, followed by zeros up to `room` rows."""
    return OutcomeColumns(
        target=_column(targets.target, room),
        width=_column(targets.width, room),
        seen=_column(targets.seen, room),
    )


def select_outcomes(outcomes: OutcomeColumns, rows: Ints) -> OutcomeColumns:
    return OutcomeColumns(*(_column(field[rows], len(rows)) for field in outcomes))


def _column(values: Floats | Singles | Flags, room: int) -> Singles:
    column = aligned_zeros(room)
    column[: len(values)] = values
    return column


@inlined
def outcome_of(outcomes: OutcomeColumns, row: int) -> OutcomeLanes:
    """One row's outcome, in every lane."""
    target = repeat(outcomes.target, row)
    width = repeat(outcomes.width, row)
    seen = repeat(outcomes.seen, row)
    return OutcomeLanes(target, width, seen)


@inlined
def outcomes_from(outcomes: OutcomeColumns, first_row: int, lanes: Lanes) -> OutcomeLanes:
    """The outcomes of as many neighbouring rows as `lanes` has lanes."""
    target = load_like(outcomes.target, first_row, lanes)
    width = load_like(outcomes.width, first_row, lanes)
    seen = load_like(outcomes.seen, first_row, lanes)
    return OutcomeLanes(target, width, seen)
