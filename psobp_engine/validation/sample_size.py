"""Whether a cohort is large enough for its attributes, by Riley's criteria.

Riley et al., Minimum sample size for developing a multivariable prediction model, Statistics in
Medicine 2019: part I for continuous outcomes, and part II for times to an event. The criteria were
derived for regression, so for a network they are a floor.
"""

import math
from bisect import bisect_left
from dataclasses import dataclass

from psobp_engine.cohort.cohort import Cohort
from psobp_engine.cohort.people import People
from psobp_engine.cohort.pooling import has_many_levels
from psobp_engine.model.figures import Z_95
from psobp_engine.runtime.messages import Message

# The share of the greatest possible R² that Riley et al. (BMJ 2020) assume where none is known.
ASSUMED_FIT = 0.15
_LEAST_SHRINKAGE = 0.9  # slopes are overfitted by a tenth at most
_MOST_OPTIMISM = 0.05  # in R², as a share of the greatest possible
_RISK_MARGIN = 0.05  # of the overall risk's 95% interval
_DEGREES_FOR_SPREAD = 234  # of freedom, which give the residual spread to within a tenth
_BEYOND_ANY_COHORT = 10**9


@dataclass(frozen=True)
class SampleSize:
    onsets: int
    needed: int  # onsets
    parameters: int

    @property
    def is_enough(self) -> bool:
        return self.onsets >= self.needed

    @property
    def sentence(self) -> Message:
        need = Message(
            "onsets_needed",
            "Riley's criteria ask for at least {needed:,} to fit {n:,} attribute "
            "{n:parameter|parameters}, assuming a regression that explains {fit:.0%} of the "
            "variation",
            needed=self.needed,
            n=self.parameters,
            fit=ASSUMED_FIT,
        )
        if self.is_enough:
            return Message(
                "enough_onsets",
                "There are enough onsets ({onsets:,}): {need}.",
                onsets=self.onsets,
                need=need,
            )
        return Message(
            "too_few_onsets",
            "There may be too few onsets ({onsets:,}): {need}.",
            onsets=self.onsets,
            need=need,
        )


def sample_size(cohort: Cohort) -> SampleSize:
    """For a cohort that can be trained on. Every candidate attribute counts, kept or not."""
    people = cohort.counted
    onsets = people.outcome.onsets
    parameters = _parameters(people)
    if not people.study.censored:
        return SampleSize(onsets, cases_needed(parameters), parameters)
    person_years = cohort.person_years
    follow_up = person_years / len(people)
    needed = people_needed(
        parameters,
        rate=onsets / person_years,
        follow_up=follow_up,
        horizon=max(people.horizons, default=follow_up),
    )
    return SampleSize(onsets, math.ceil(needed * onsets / len(people)), parameters)


def _parameters(people: People) -> int:
    """One for a number, and one for each of a category's levels but the first.

    A category of many levels counts once, since training reads it as one shrunken score.
    """
    return sum(
        1 if has_many_levels(attribute, column) else max(len(attribute.levels) - 1, 1)
        for attribute, column in zip(people.attributes, people.values.T, strict=True)
    )


def people_needed(parameters: int, rate: float, follow_up: float, horizon: float) -> int:
    """The fewest people that limit overfitting and optimism, and fix the risk by `horizon`.

    It assumes a constant `rate` of onsets a year, over a mean `follow_up` in years.
    """
    onset_share = rate * follow_up
    greatest_fit = 1 - math.exp(2 * onset_share * (math.log(onset_share) - 1))
    fit = ASSUMED_FIT * greatest_fit
    shrinkage = max(_LEAST_SHRINKAGE, fit / (fit + _MOST_OPTIMISM * greatest_fit))
    for_slopes = parameters / ((shrinkage - 1) * math.log(1 - fit / shrinkage))
    for_risk = _person_years_for_risk(rate, horizon) / follow_up
    return math.ceil(max(for_slopes, for_risk))


def _person_years_for_risk(rate: float, horizon: float) -> float:
    least_healthy = math.exp(-rate * horizon) - _RISK_MARGIN
    if least_healthy <= 0:  # no rate could raise the risk by the margin
        return 0.0
    highest_rate = -math.log(least_healthy) / horizon
    return rate * (Z_95 / (highest_rate - rate)) ** 2


def cases_needed(parameters: int) -> int:
    """The fewest cases that limit overfitting and optimism, and fix the spread of onset ages.

    The fourth criterion, a mean known to within a tenth, asks for more only where the standard
    deviation passes four fifths of the mean. That of onset ages does not.
    """
    for_optimism = math.ceil(1 + parameters * (1 - ASSUMED_FIT) / _MOST_OPTIMISM)
    for_spread = _DEGREES_FOR_SPREAD + parameters

    def shrinkage(cases: int) -> float:
        apparent_fit = (ASSUMED_FIT * (cases - parameters - 1) + parameters) / (cases - 1)
        return 1 + (parameters - 2) / (cases * math.log(1 - apparent_fit))

    fewest = max(for_optimism, for_spread)
    return bisect_left(range(_BEYOND_ANY_COHORT), _LEAST_SHRINKAGE, lo=fewest, key=shrinkage)
