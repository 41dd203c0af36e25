"""The three kinds of study. Each answers what differs between them.

Two families of statistics serve them: `training.objectives` and `validation.scoring` each choose
theirs once, by `Study.censored`.
"""

import math
from abc import ABC, abstractmethod

import numpy as np

from psobp_engine.cohort.extremes import expected_span
from psobp_engine.cohort.horizons import (
    KnownTimes,
    known_times,
    reached_by_enough,
    require_known,
    usual_horizons,
)
from psobp_engine.cohort.population import Population
from psobp_engine.runtime.arrays import Floats
from psobp_engine.runtime.messages import Message, Refusal
from psobp_engine.survival.outcome import Outcome

_AGE_MARGIN = 2  # years beyond the ages in the data that a model still answers for
_ADULT = 18
_EARLY_ONSETS = 0.05  # this share of onsets may be slips, or too rare to answer for

_ASSUMES_SURVIVAL = Message(
    "assumes_survival", "Ages and risks assume that the person lives that long."
)
_NO_RISKS = Message("no_risks", "Only a follow-up model gives risks")


class Study(ABC):
    """Unless a kind says otherwise, time runs from birth and there are no risks to give."""

    name: str  # in files and in JSON
    title: Message
    description: Message  # who is in such a table
    roles: tuple[str, ...]  # the columns to ask for
    defining_role: str  # without this column the table is of another kind
    censored: bool  # whether it holds people whose onset has not been seen
    limits: tuple[Message, ...]  # what its forecasts do not mean

    risk_notes: tuple[Message, ...] = (_NO_RISKS,)
    time_axis = Message("age_axis", "Age, years")
    curve_axis = Message("share_with_onset", "Have had the onset, %")
    curve_name = Message("people_like_this", "People like this")
    typical_curve_name = Message("typical_person", "A typical person of this age")

    def __repr__(self) -> str:
        return f"Study({self.name})"

    @abstractmethod
    def heading(self, condition: Message | str) -> Message:
        """Whom a forecast describes."""

    def population(self, outcome: Outcome) -> Population:
        last_age = self._last_age(outcome)
        youngest, oldest = self._current_ages(outcome)
        return Population(
            rows=len(outcome),
            onsets=outcome.onsets,
            youngest=max(math.floor(youngest), 0),
            oldest=min(math.ceil(oldest), last_age),  # there is no answer past that
            first_onset=max(math.floor(expected_span(outcome.end[outcome.seen]).low), 0),
            last_age=last_age,
            follow_up=self._longest_wait(outcome),
            risk_times=self.risk_times(outcome),
        )

    def risk_times(self, outcome: Outcome) -> KnownTimes:
        return KnownTimes(0.0, 0.0)

    def horizons(self, outcome: Outcome, chosen: tuple[float, ...]) -> tuple[float, ...]:
        """The years within which a model gives risks, shortest first."""
        if chosen:
            raise Refusal("no_horizons", "Only a follow-up gives risks, so only it has horizons.")
        return ()

    def totals(self, onsets: int, person_years: float, median: float) -> Message:
        return Message(
            "totals_from_birth",
            "{onsets:,} {onsets:onset|onsets} in {years:,.0f} person-years from birth; median "
            "age at the end {median:.1f}",
            onsets=onsets,
            years=person_years,
            median=median,
        )

    def describe(self, population: Population) -> Message:
        return Message(
            "population",
            "Learnt from {rows:,} records with {onsets:,} onsets. For ages {young:.0f} to "
            "{old:.0f}.",
            rows=population.rows,
            onsets=population.onsets,
            young=population.youngest,
            old=population.oldest,
        )

    def start_age(self, current_age: Floats) -> Floats:
        """The age from which a patient's time runs."""
        return np.zeros(len(current_age))

    def within_data(self, ages: Floats, limit: Floats, population: Population) -> Floats:
        """Forecast ages, [row, quantile], made infinite where they pass each row's `limit`."""
        return np.where(ages > limit[:, None], np.inf, ages)

    def at_time(self, time: float) -> Message:
        return Message("by_age", "by age {t:g}", t=time)

    def calibration_title(self, time: float) -> Message:
        return Message("calibration_by_age", "Calibration by age {t:g}", t=time)

    def decision_class(self, interval: str) -> Message:
        return Message("age_class", "onset age {interval}", interval=interval)

    def _last_age(self, outcome: Outcome) -> float:
        return math.floor(self._latest(outcome.end))

    def _longest_wait(self, outcome: Outcome) -> float:
        return round(self._latest(outcome.wait), 1)

    def _current_ages(self, outcome: Outcome) -> tuple[float, float]:
        early_onset = float(np.quantile(outcome.end[outcome.seen], _EARLY_ONSETS))
        youngest = min(early_onset - _AGE_MARGIN, _ADULT)
        return youngest, self._latest(outcome.end) - 1

    def _latest(self, times: Floats) -> float:
        """The last few people say too little about their ages, or about so long a wait."""
        return reached_by_enough(times)


class CasesOnly(Study):
    """The paper's kind of table: everyone in it has had the onset."""

    name = "cases"
    title = Message("cases", "Cases only")
    description = Message("cases_table", "Only people who had the onset (cases only)")
    roles = ("onset_age",)
    defining_role = "onset_age"
    censored = False
    limits = (
        Message(
            "cases_limit",
            "It learnt only from people who had the onset, so it does not give a healthy "
            "person's risk.",
        ),
    )
    curve_axis = Message("share_of_cases", "Of those who developed it, %")
    curve_name = Message("cases_like_this", "Cases like this")
    typical_curve_name = Message("typical_case", "A typical case")

    def heading(self, condition: Message | str) -> Message:
        return Message(
            "about_cases", "Age at onset among similar people who developed {name}", name=condition
        )

    def totals(self, onsets: int, person_years: float, median: float) -> Message:
        """Without the healthy, person-years would suggest a rate that the table cannot give."""
        return Message(
            "totals_of_cases",
            "{onsets:,} {onsets:onset|onsets}; median age at onset {median:.1f}",
            onsets=onsets,
            median=median,
        )

    def within_data(self, ages: Floats, limit: Floats, population: Population) -> Floats:
        """Every case has an onset, so no age is left open."""
        return np.clip(ages, population.first_onset, population.last_age)

    def _last_age(self, outcome: Outcome) -> float:
        return math.ceil(self._latest(outcome.end))

    def _longest_wait(self, outcome: Outcome) -> float:
        return self._last_age(outcome)

    def _latest(self, times: Floats) -> float:
        return expected_span(times).high


class Survey(Study):
    """Cases and healthy people, each seen once. Attributes may postdate the onset."""

    name = "survey"
    title = Message("survey", "Survey")
    description = Message("survey_table", "Cases and healthy people, each seen once (survey)")
    roles = ("onset_age", "event", "last_age")
    defining_role = "event"
    censored = True
    limits = (
        Message(
            "survey_limit",
            "People may have been measured after the onset, so this is an association, not a risk.",
        ),
        _ASSUMES_SURVIVAL,
    )

    def heading(self, condition: Message | str) -> Message:
        return Message(
            "about_similar",
            "Age at onset of {name} among similar people in a survey",
            name=condition,
        )


class FollowUp(Study):
    """People examined while healthy, then followed. Time runs from the exam."""

    name = "follow_up"
    title = Message("follow_up", "Follow-up")
    description = Message(
        "follow_up_table", "People examined while healthy, then followed (follow-up)"
    )
    roles = ("onset_age", "time", "event", "exam_age", "last_age", "last_healthy", "exam_date")
    defining_role = "exam_age"
    censored = True
    limits = (_ASSUMES_SURVIVAL,)
    risk_notes = ()
    time_axis = Message("wait_axis", "Years since the exam")

    def heading(self, condition: Message | str) -> Message:
        return Message(
            "about_healthy", "Age at onset of {name} for healthy people like this", name=condition
        )

    def describe(self, population: Population) -> Message:
        return Message(
            "follow_up_population",
            "Learnt from {rows:,} records with {onsets:,} onsets, followed for up to {years:.2g} "
            "years. For ages {young:.0f} to {old:.0f}.",
            rows=population.rows,
            onsets=population.onsets,
            years=population.follow_up,
            young=population.youngest,
            old=population.oldest,
        )

    def start_age(self, current_age: Floats) -> Floats:
        return current_age

    def risk_times(self, outcome: Outcome) -> KnownTimes:
        return known_times(outcome)

    def horizons(self, outcome: Outcome, chosen: tuple[float, ...]) -> tuple[float, ...]:
        known = known_times(outcome)
        require_known(chosen, known)
        return tuple(sorted(set(chosen))) or usual_horizons(outcome, known)

    def totals(self, onsets: int, person_years: float, median: float) -> Message:
        return Message(
            "totals",
            "{onsets:,} {onsets:onset|onsets} in {years:,.0f} person-years; median follow-up "
            "{median:.1f} years",
            onsets=onsets,
            years=person_years,
            median=median,
        )

    def at_time(self, time: float) -> Message:
        return Message("within", "at {t:g} {t:year|years}", t=time)

    def calibration_title(self, time: float) -> Message:
        return Message("calibration_within", "Calibration at {t:g} {t:year|years}", t=time)

    def decision_class(self, interval: str) -> Message:
        return Message("wait_class", "years to onset {interval}", interval=interval)

    def _current_ages(self, outcome: Outcome) -> tuple[float, float]:
        ages = expected_span(outcome.start)
        youngest = ages.low - _AGE_MARGIN
        if outcome.start.min() >= _ADULT:  # the margin must not let a child into an adults' model
            youngest = max(youngest, _ADULT)
        return youngest, ages.high + _AGE_MARGIN


CASES_ONLY = CasesOnly()
FOLLOW_UP = FollowUp()
SURVEY = Survey()
STUDIES = {study.name: study for study in (CASES_ONLY, FOLLOW_UP, SURVEY)}
