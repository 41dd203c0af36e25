"""What a cohort must have before anything is learnt from it."""

import numpy as np

from psobp_engine.cohort.cohort import Cohort
from psobp_engine.runtime.messages import Message, Refusal
from psobp_engine.tables.problems import require_settled

# With fewer, a fold of a fold has too few rows to fit a range on.
MIN_PEOPLE = 20
MIN_ONSETS = 15
MAX_ATTRIBUTES = 500  # the search over pairs of attributes grows with its square
# The shares of impossible rows that are more than slips.
_MOST_IMPOSSIBLE_IN_TABLE = 0.25
_MOST_IMPOSSIBLE_AMONG_WANTED = 0.5  # a study may have no use for most of its table
_MOST_PAST_ANY_AGE = 0.05  # a wrong unit of time shows only in the longest follow-ups
# Any share of those examined may have been diagnosed before.
_NO_SIGN_OF_A_WRONG_ROLE = ("onset_before",)


def require_trainable(cohort: Cohort) -> None:
    require_settled(cohort.table[name] for name in cohort.people.names)
    require_sound_outcome(cohort)
    _require_varied_onsets(cohort)
    require_enough_people(cohort)
    _require_attributes(cohort)
    if cohort.doubts:
        raise cohort.doubts[0].refusal


def require_sound_outcome(cohort: Cohort) -> None:
    """The checks that the roles were understood, which testing a model needs as much."""
    _require_no_healthy_cases(cohort)
    _require_possible_rows(cohort)
    _require_healthy_people(cohort)


def _require_possible_rows(cohort: Cohort) -> None:
    """A few impossible rows are slips. Many show a wrong role, and the rest would be no sample."""
    signs = [
        each
        for each in cohort.exclusions
        if each.impossible and each.reason.code not in _NO_SIGN_OF_A_WRONG_ROLE
    ]
    impossible = sum(len(each.rows) for each in signs)
    past_any_age = sum(len(each.rows) for each in signs if each.reason.code == "past_any_age")
    in_table = int(np.sum(~cohort.table.left_out))
    wanted = impossible + len(cohort.people)
    if (
        impossible > _MOST_IMPOSSIBLE_IN_TABLE * in_table
        or impossible > _MOST_IMPOSSIBLE_AMONG_WANTED * wanted
        or past_any_age > _MOST_PAST_ANY_AGE * wanted
    ):
        raise Refusal(
            "mostly_impossible",
            "With these roles, {n:,} {n:row is|rows are} impossible. Check which column is which, "
            "or leave those rows out. {account}.",
            n=impossible,
            account=cohort.account,
        )


def _require_no_healthy_cases(cohort: Cohort) -> None:
    for notice in cohort.notices:
        if notice.code == "healthy_as_cases":
            raise Refusal(notice.code, notice.template, **notice.values)


def _require_varied_onsets(cohort: Cohort) -> None:
    outcome = cohort.people.outcome
    waits = outcome.wait[outcome.seen]
    is_constant = len(waits) and np.ptp(waits) == 0 and not outcome.between_visits.any()
    if len(outcome) >= MIN_PEOPLE and is_constant:
        raise Refusal(
            "constant_target",
            "{column} is constant: every onset comes at the same time, so there is nothing to "
            "learn.",
            column=cohort.roles.onset_age or cohort.roles.time,
        )


def require_enough_people(cohort: Cohort) -> None:
    people = cohort.people
    onsets = cohort.counted.outcome.onsets
    if people.distinct < MIN_PEOPLE or onsets < MIN_ONSETS:
        raise Refusal(
            "too_few",
            "Too few rows: {people} different people with {onsets} onsets, where {min_people} "
            "people and {min_onsets} onsets are needed. {account}.",
            people=people.distinct,
            onsets=onsets,
            min_people=MIN_PEOPLE,
            min_onsets=MIN_ONSETS,
            account=cohort.account,
        )


def _require_healthy_people(cohort: Cohort) -> None:
    outcome = cohort.people.outcome
    if cohort.roles.exam_age and len(outcome) and outcome.seen.all():
        raise Refusal(
            "follow_up_without_healthy",
            "A follow-up table must say who stayed healthy, or its risks would be far too high. "
            "Choose the event column, or the column with the age last seen.",
        )


def _require_attributes(cohort: Cohort) -> None:
    count = len(cohort.people.attributes)
    if not count:
        reasons = [
            Message("because", "{name}: {why}", name=name, why=why)
            for name, why in cohort.left_out.items()
        ]
        raise Refusal("no_attributes", "No column can be an attribute. {reasons}", reasons=reasons)
    if count > MAX_ATTRIBUTES:
        raise Refusal(
            "too_many_attributes",
            "There are {n:,} attributes. The limit is {limit}.",
            n=count,
            limit=MAX_ATTRIBUTES,
        )
