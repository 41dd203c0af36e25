"""How closely each onset is dated: by the age last healthy, or by the rounds of check-ups."""

from typing import NamedTuple

import numpy as np

from psobp_engine.cohort.clock import Ages
from psobp_engine.cohort.exclusions import Sieve
from psobp_engine.cohort.roles import MAX_VISIT_GAP
from psobp_engine.runtime.messages import Message, Refusal
from psobp_engine.survival.outcome import Outcome
from psobp_engine.survival.rounds import find_rounds, previous_visits
from psobp_engine.tables.values.numbers import typed_number

DATING_NOTICES = ("dated_by_column", "dated_by_gap", "dated_by_rounds")
_ROUNDING = 1  # years by which an age last healthy may fall short of a rounded exam age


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


def date_by_last_healthy(
    outcome: Outcome, last_healthy: Ages, gap: float | None, sieve: Sieve
) -> Dating:
    """Without that age, an onset came within the stated gap, or else at any time since the exam."""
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
    otherwise = previous_visits(outcome.wait, gap) if gap else 0.0
    waits = np.where(np.isnan(waits), otherwise, np.maximum(waits, 0))
    notice = Message(
        "dated_by_column",
        "Each onset is taken to have come between {column} and the visit that found it.",
        column=column.name,
    )
    return Dating(outcome.healthy_for(waits), [notice])


def date_by_gap(outcome: Outcome, gap: float) -> Dating:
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


def date_by_rounds(outcome: Outcome, sieve: Sieve) -> Dating:
    onsets = outcome.seen & sieve.usable
    rounds = find_rounds(outcome.wait[onsets])
    if rounds is None:
        return Dating(outcome, [])
    waits = outcome.wait
    waits[onsets] = rounds.previous
    notice = Message(
        "dated_by_rounds",
        "Onsets heap at check-ups about {gap:g} {gap:year|years} apart, so each is taken to have "
        "come since the check-up before. If that is wrong, set the years between visits "
        "(--visit-gap); 0 says that onsets are dated exactly.",
        gap=round(rounds.gap, 1),
    )
    return Dating(outcome.healthy_for(waits), [notice])
