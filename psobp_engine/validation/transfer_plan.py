"""Who is learnt from and who is tested, by time or by site. Nobody is on both sides."""

from dataclasses import dataclass, replace

import numpy as np

from psobp_engine.cohort.cohort import Cohort
from psobp_engine.cohort.horizons import known_times, usual_horizons
from psobp_engine.cohort.people import People
from psobp_engine.cohort.requirements import MIN_ONSETS, MIN_PEOPLE
from psobp_engine.runtime.arrays import Flags, Floats
from psobp_engine.runtime.messages import Message, Refusal
from psobp_engine.tables.column import Column
from psobp_engine.tables.setup import Kind
from psobp_engine.validation.scoring import Scoring, scoring_for
from psobp_engine.validation.transfer_columns import (
    MOST_SITES,
    calendar_values,
    require_exam_times,
    site_columns,
    site_name,
    time_columns,
)

_LATER_SHARE = 1 / 3  # of the people: most are left to learn from
_LEEWAY = 1 / 6  # by which that share may be missed, for a cut at a new year


@dataclass(frozen=True)
class Division:
    name: Message  # of those who are tested
    learns: Flags  # for each of the plan's rows
    is_tested: Flags


@dataclass(frozen=True)
class TransferPlan:
    column: Column
    is_by_time: bool
    people: People
    divisions: list[Division]
    scoring: Scoring
    account: tuple[Message, ...]


def plan_transfer(cohort: Cohort, column_name: str) -> TransferPlan:
    """By time if the column holds dates or years, and otherwise by site."""
    column = cohort.table[column_name]
    times = time_columns(cohort)
    if column.name in times:
        require_exam_times(cohort, column)
        return _by_time(cohort.people, column)
    sites = site_columns(cohort)
    if column.name in sites:
        return _by_site(cohort.people, column)
    raise Refusal(
        "not_time_or_site",
        "{name} holds neither the dates or years of exams, nor 2 to {most} sites. Columns that "
        "could serve: {names}.",
        name=column.name,
        most=MOST_SITES,
        names=[*times, *sites] or Message("no_column", "there is none"),
    )


def people_with_onset(people: People) -> int:
    return people.take(people.outcome.seen).distinct


def _by_time(everyone: People, column: Column) -> TransferPlan:
    """People are divided by their first exam. No exam from the cut on is learnt from."""
    times = calendar_values(column)[everyone.rows]
    is_dated = ~np.isnan(times)
    people = everyone.take(is_dated)
    times = times[is_dated]
    person = np.unique(people.person, return_inverse=True)[1]
    entries = np.full(people.distinct, np.inf)
    np.minimum.at(entries, person, times)
    cut = _cut(entries, column)
    when = str(np.datetime64(int(cut), "D")) if column.kind == Kind.DATE else f"{cut:g}"
    later = Division(
        name=Message("later_people", "From {when} on", when=when),
        learns=times < cut,
        is_tested=entries[person] >= cut,
    )
    learners = people.take(later.learns)
    tested = people.take(later.is_tested)
    _require_enough(learners, Message("earlier_people", "Before {when}", when=when))
    _require_enough(tested, later.name)
    account = [
        Message(
            "time_account",
            "The whole pipeline was trained on the exams of {earlier:,} people before {when}, and "
            "tested on {later:,} others, who were first examined from then on.",
            earlier=learners.distinct,
            later=tested.distinct,
            when=when,
        )
    ]
    if people.horizons:
        account.append(
            Message("time_follow_up", "The earlier people's follow-up may run past that time.")
        )
    account += _gap_notices(is_dated, column)
    scoring = _shared_scoring(tested, [learners])
    return TransferPlan(column, True, people, [later], scoring, tuple(account))


def _cut(entries: Floats, column: Column) -> float:
    """The time from which about a third of the people came: a new year, if one is near enough."""
    candidates = np.unique(entries)[1:]
    if not len(candidates):
        raise Refusal(
            "no_later_people",
            "By {name}, nobody was first examined later than the others, so there are no later "
            "people to test on.",
            name=column.name,
        )
    in_order = np.sort(entries)

    def misses(cuts: Floats) -> Floats:
        later_shares = 1 - np.searchsorted(in_order, cuts) / len(in_order)
        return np.abs(later_shares - _LATER_SHARE)

    new_years = _starts_of_years(candidates, column)
    if misses(new_years).min() <= _LEEWAY:
        candidates = new_years
    return float(candidates[misses(candidates).argmin()])


def _starts_of_years(times: Floats, column: Column) -> Floats:
    if column.kind != Kind.DATE:
        return np.floor(times)
    years = times.astype(np.int64).astype("datetime64[D]").astype("datetime64[Y]")
    return years.astype("datetime64[D]").astype(np.float64)


def _by_site(everyone: People, column: Column) -> TransferPlan:
    """Whoever was ever seen at a site is not learnt from when that site is tested."""
    has_site = ~np.isnan(column.values[everyone.rows])
    others = [at for at, name in enumerate(everyone.names) if name != column.name]
    people = everyone.take(has_site).with_attributes(others)
    sites = column.values[people.rows]
    codes, first_places = np.unique(sites, return_index=True)
    if len(codes) <= 1 or not others:
        raise Refusal(
            "one_site",
            "Validation by site needs people from two sites or more, and an attribute besides "
            "{name}.",
            name=column.name,
        )
    divisions = []
    for code, place in zip(codes, first_places, strict=True):
        name = site_name(column, int(people.rows[place]))
        is_here = sites == code
        learns = ~np.isin(people.person, people.person[is_here])
        _require_enough(people.take(learns), Message("without_site", "Without {name}", name=name))
        divisions.append(Division(Message("site", "{name}", name=name), learns, is_here))
    account = [
        Message(
            "site_account",
            "Each of {n} sites was tested in turn, with the whole pipeline trained on people who "
            "were never seen there.",
            n=len(divisions),
        )
    ]
    if len(others) < len(everyone.names):
        account.append(
            Message(
                "site_no_attribute",
                "{name} was not an attribute here, since a new site has no known effect.",
                name=column.setup.title,
            )
        )
    account += _gap_notices(has_site, column)
    learners = [people.with_attributes([]).take(each.learns) for each in divisions]
    scoring = _shared_scoring(people, learners)
    return TransferPlan(column, False, people, divisions, scoring, tuple(account))


def _gap_notices(has_value: Flags, column: Column) -> list[Message]:
    if has_value.all():
        return []
    notice = Message(
        "transfer_gaps",
        "{n:,} {n:row|rows} without {name} took no part.",
        n=int(np.sum(~has_value)),
        name=column.setup.title,
    )
    return [notice]


def _require_enough(people: People, who: Message) -> None:
    onsets = people_with_onset(people)
    if people.distinct < MIN_PEOPLE or onsets < MIN_ONSETS:
        raise Refusal(
            "too_few_to_transfer",
            "Too few for this validation. {who}: {people:,} {people:person|people} with "
            "{onsets:,} {onsets:onset|onsets}, where {min_people} people and {min_onsets} onsets "
            "are needed.",
            who=who,
            people=people.distinct,
            onsets=onsets,
            min_people=MIN_PEOPLE,
            min_onsets=MIN_ONSETS,
        )


def _shared_scoring(tested: People, learners: list[People]) -> Scoring:
    """Risks are judged only at times to which both sides were followed."""
    if not tested.study.censored:
        return scoring_for(tested)
    known = known_times(tested.outcome)
    for each in learners:
        known = known.shared_with(known_times(each.outcome))
    if known.shortest > known.longest:
        raise Refusal(
            "no_shared_horizon",
            "Those trained on and those tested were followed for such different times that no "
            "risk can be judged.",
        )
    if tested.horizons:
        kept = tuple(filter(known.holds, tested.horizons))
        tested = replace(tested, horizons=kept or usual_horizons(tested.outcome, known))
    return scoring_for(tested, known.longest)
