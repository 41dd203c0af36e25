"""How closely each onset is dated: by the age last healthy, or by the rounds of check-ups."""

from typing import NamedTuple

import numpy as np

from psobp_engine.cohort.clock import Ages
from psobp_engine.cohort.exclusions import Sieve
from psobp_engine.cohort.roles import MAX_VISIT_GAP
from psobp_engine.runtime.arrays import Floats
from psobp_engine.runtime.messages import Message, Refusal
from psobp_engine.survival.outcome import Outcome
from psobp_engine.survival.rounds import find_rounds, previous_visits
from psobp_engine.tables.values.numbers import typed_number

_ROUNDING = 1  # years by which an age last healthy may fall short of a rounded exam age
_MOST_GAP_PER_WAIT = 2  # a gap so far beyond the longest follow-up was typed in another unit


class Dating(NamedTuple):
    outcome: Outcome
    notices: list[Message]


def typed_visit_gap(text: str) -> float:
    gap = typed_number(text)
    if not 0 <= gap <= MAX_VISIT_GAP:
        raise Refusal(
            "bad_visit_gap",
            "The years between visits must be from 0 to {limit}, not “{text}”.",
            limit=MAX_VISIT_GAP,
            text=text,
        )
    return gap


def date_onsets(
    outcome: Outcome, last_healthy: Ages | None, gap: float | None, sieve: Sieve
) -> Dating:
    """By the age last healthy if it dates any onset; else by the stated gap; else by rounds."""
    if last_healthy:
        waits = _healthy_waits(outcome, last_healthy, sieve)
        if np.any(outcome.seen & sieve.usable & (waits < outcome.wait)):
            return _date_by_last_healthy(outcome, waits, last_healthy.column.name, gap, sieve)
    if gap is None:
        return _date_by_rounds(outcome, sieve)
    _require_a_second_visit(outcome.wait[sieve.usable], gap)
    return _date_by_gap(outcome, gap)


def _healthy_waits(outcome: Outcome, last_healthy: Ages, sieve: Sieve) -> Floats:
    column = last_healthy.column
    sieve.drop_bad_ages(column, outcome.seen)
    waits = np.round(last_healthy.values - outcome.start, 6)
    sieve.drop_impossible(
        outcome.seen & (waits > outcome.wait),
        Message("healthy_after_onset", "last healthy after the onset was found"),
        column,
    )
    sieve.drop_impossible(
        outcome.seen & (waits < -_ROUNDING),
        Message("healthy_before_exam", "last healthy before the exam"),
        column,
    )
    return np.maximum(waits, 0)


def _date_by_last_healthy(
    outcome: Outcome, waits: Floats, column: str, gap: float | None, sieve: Sieve
) -> Dating:
    """An onset without that age came since the visit before, if that is known, else the exam."""
    notices = [
        Message(
            "dated_by_column",
            "Each onset is taken to have come between {column} and the visit that found it.",
            column=column,
        )
    ]
    onsets = outcome.seen & sieve.usable
    undated = onsets & np.isnan(waits)
    if not undated.any():
        return Dating(outcome.healthy_for(waits), notices)
    # In a column that never gives the exam itself, a blank says that no later visit was healthy.
    blanks_are_unknown = np.any(waits[onsets] == 0)
    by_visits = Dating(outcome, [])
    if gap:
        by_visits = _date_by_gap(outcome, gap)
    elif blanks_are_unknown:
        by_visits = _date_by_rounds(outcome, sieve)
    knows_visits = bool(by_visits.notices)
    otherwise = by_visits.outcome.healthy_wait if knows_visits else 0.0
    notices.append(_undated_notice(column, int(undated.sum()), knows_visits))
    return Dating(outcome.healthy_for(np.where(undated, otherwise, waits)), notices)


def _undated_notice(column: str, onsets: int, knows_visits: bool) -> Message:
    if knows_visits:
        return Message(
            "undated_onsets",
            "{column} is missing for {n:,} {n:onset|onsets}. The check-up before stands in for it.",
            column=column,
            n=onsets,
        )
    return Message(
        "undated_onsets",
        "{column} is missing for {n:,} {n:onset|onsets}. The exam stands in for it.",
        column=column,
        n=onsets,
    )


def _require_a_second_visit(waits: Floats, gap: float) -> None:
    if len(waits) and gap > _MOST_GAP_PER_WAIT * waits.max():
        raise Refusal(
            "gap_past_follow_up",
            "Visits cannot be {gap:g} years apart: the longest follow-up is {longest:.1f} years.",
            gap=gap,
            longest=float(waits.max()),
        )


def _date_by_gap(outcome: Outcome, gap: float) -> Dating:
    """A gap of 0 says that onsets are dated exactly."""
    if not gap:
        return Dating(outcome, [])
    notice = Message(
        "dated_by_gap",
        "Visits are taken to be {gap:g} {gap:year|years} apart, and each onset to have come since "
        "the visit before the one that found it.",
        gap=gap,
    )
    return Dating(outcome.healthy_for(previous_visits(outcome.wait, gap)), [notice])


def _date_by_rounds(outcome: Outcome, sieve: Sieve) -> Dating:
    usable = sieve.usable
    rounds = find_rounds(outcome.wait[usable], outcome.seen[usable])
    if rounds is None:
        return Dating(outcome, [])
    healthy_waits = outcome.healthy_wait
    healthy_waits[usable] = rounds.previous
    waits = outcome.wait
    waits[usable] = rounds.last
    notice = Message(
        "dated_by_rounds",
        "Onsets heap at check-ups about {gap:g} {gap:year|years} apart, so each is taken to have "
        "come since the check-up before. If that is wrong, set the years between visits "
        "(--visit-gap); 0 says that onsets are dated exactly.",
        gap=round(rounds.gap, 1),
    )
    return Dating(outcome.at_visits(healthy_waits, waits), [notice])
