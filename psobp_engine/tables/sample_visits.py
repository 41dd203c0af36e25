"""The sample visits export. Every person in it is invented, by this seeded generator.

The coefficients are invented too: they give a plausible table, and estimate nothing. Changing
one of them, or the order of the draws, changes the sample and every figure computed from it.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from psobp_engine.runtime.arrays import Flags, Floats, Ints
from psobp_engine.runtime.control import Control
from psobp_engine.tables.cells import Cells
from psobp_engine.tables.reading import INVENTED_PREFIX, ReadOptions, table_from
from psobp_engine.tables.sources.grid import Grid
from psobp_engine.tables.table import Table

NAME = "Sample of invented visits"
PEOPLE = 2000
_ROUNDS = 13  # the first check-up, and one a year for twelve years
_EACH_ROUND = (PEOPLE, _ROUNDS)  # the shape of whatever changes from visit to visit

_CLINIC_OPENED = np.datetime64("2011-01-01")
_ENROLMENT_YEARS = 2
_DAYS_A_YEAR = 365.25
_SCATTER_YEARS = 0.2  # either side of the anniversary, so that visits keep their order
_MISSED_SHARE = 0.25
_MEAN_STAY_YEARS = 13

# A reading at or above either pressure is high. The doctor acts on only some of those.
_HIGH_SYSTOLIC = 140
_HIGH_DIASTOLIC = 90
_DIAGNOSED_SHARE = 0.45  # of visits with a high reading
_TREATED_SHARE = 0.55  # of visits with a diagnosis
_EXCESS_LEFT_BY_TREATMENT = 0.35  # of the pressure above the level below
_TREATMENT_AIM = 118

_OVERWEIGHT_KG = 72  # weight drives pressure up only above this

_SEXES = ("female", "male")
_DIETS = ("light", "medium", "heavy")
_SMOKING = ("never", "former", "current")
_DRINKING = ("never", "occasionally", "daily")
_NO_OR_YES = ("no", "yes")


@dataclass(frozen=True)
class _InventedPeople:
    """One value a person, as of the first visit. A category holds the position of its level."""

    age: Floats
    male: Ints
    family_history: Ints
    diet: Ints
    smoking: Ints
    drinking: Ints
    weight: Floats


@dataclass(frozen=True)
class _InventedRounds:
    """A row for each person and a column for each yearly round, attended or not."""

    years: Floats  # since the person's first visit
    attended: Flags


@dataclass(frozen=True)
class _InventedFindings:
    """A row for each person and a column for each round."""

    systolic: Floats
    diastolic: Floats
    diagnosed: Flags
    treated: Flags


def sample_visits(seed: int = 2015) -> Table:
    """A check-up centre's export: a row for each visit, and no column for the onset."""
    rng = np.random.default_rng(seed)
    people = _draw_people(rng)
    rounds = _draw_rounds(rng)
    findings = _draw_findings(rng, people, rounds)
    columns = _written_columns(rng, people, rounds, findings)
    grid = Grid(list(columns.values()), "sample", names=list(columns), first_row=2)
    return table_from(NAME, grid, ReadOptions(), Control()).table


def _draw_people(rng: Generator) -> _InventedPeople:
    def level(leaning: Floats | float, cuts: list[float]) -> Ints:
        """How many of the cuts a person's leaning passes, with chance added to it."""
        return np.digitize(leaning + rng.normal(size=PEOPLE), cuts)

    male = level(0, cuts=[0.05])
    diet = level(np.where(male, 0.2, 0), cuts=[-0.4, 0.6])
    build = rng.normal(size=PEOPLE) + 0.15 * (diet - 1)
    return _InventedPeople(
        age=28 + 40 * rng.beta(1.6, 2, PEOPLE),
        male=male,
        family_history=level(0, cuts=[0.3]),
        diet=diet,
        smoking=level(np.where(male, 1.7, 0), cuts=[1.3, 1.7]),
        drinking=level(np.where(male, 1.3, 0), cuts=[0.6, 1.8]),
        weight=np.where(male, 72.0, 61.0) * np.exp(0.15 * build),
    )


def _draw_rounds(rng: Generator) -> _InventedRounds:
    """Neither missing a visit nor leaving depends on the person's health."""
    anniversaries = np.arange(_ROUNDS)
    years = anniversaries + rng.uniform(-_SCATTER_YEARS, _SCATTER_YEARS, _EACH_ROUND)
    years[:, 0] = 0
    stay = np.minimum(1 + rng.exponential(_MEAN_STAY_YEARS, PEOPLE), anniversaries[-1])
    attended = (rng.random(_EACH_ROUND) >= _MISSED_SHARE) & (years <= stay[:, None])
    attended[:, 0] = True
    return _InventedRounds(years=years, attended=attended)


def _yearly_drift(rng: Generator, people: _InventedPeople) -> Floats:
    """The rise of systolic pressure, in mmHg a year.

    It has a bend and an interaction, which a network can learn and a linear model cannot.
    """
    excess_weight = np.clip(people.weight - _OVERWEIGHT_KG, 0, 18)
    # Salt raises pressure steeply in those who inherit a sensitivity, and hardly in the rest.
    salt_effect = np.where(people.family_history, 1.5 * people.diet - 0.9, 0.05 * people.diet)
    drift: Floats = (
        0.25
        + 0.16 * excess_weight
        + salt_effect
        + 0.008 * (people.age - 45)
        + np.where(people.drinking == _DRINKING.index("daily"), 0.3, 0)
        + np.where(people.smoking == _SMOKING.index("current"), 0.1, 0)
        + rng.normal(0, 0.35, PEOPLE)
    )
    return drift


def _draw_findings(
    rng: Generator, people: _InventedPeople, rounds: _InventedRounds
) -> _InventedFindings:
    """Each reading is the person's true level, lowered by any treatment, plus noise."""
    spread = 19 * rng.lognormal(0, 0.45, PEOPLE)  # pressures have a long upper tail
    first_level = 102 + spread + 0.22 * (people.age - 45) + 2 * people.male
    untreated = first_level[:, None] + _yearly_drift(rng, people)[:, None] * rounds.years
    diastolic_offset = rng.normal(0, 3.5, PEOPLE)

    systolic = np.zeros(_EACH_ROUND)
    diastolic = np.zeros(_EACH_ROUND)
    diagnosed = np.zeros(_EACH_ROUND, bool)
    treated = np.zeros(_EACH_ROUND, bool)
    # Some whose pressure is high come with a diagnosis from elsewhere.
    has_diagnosis = (first_level >= _HIGH_SYSTOLIC) & (rng.random(PEOPLE) < _DIAGNOSED_SHARE)
    takes_drugs = has_diagnosis & (rng.random(PEOPLE) < _TREATED_SHARE)
    for visit in range(_ROUNDS):
        level = np.where(takes_drugs, _lowered(untreated[:, visit]), untreated[:, visit])
        diastolic_level = 75 + 0.5 * (level - 120) + diastolic_offset
        systolic[:, visit] = np.round(level + rng.normal(0, 6, PEOPLE))
        diastolic[:, visit] = np.round(diastolic_level + rng.normal(0, 4, PEOPLE))
        high = (systolic[:, visit] >= _HIGH_SYSTOLIC) | (diastolic[:, visit] >= _HIGH_DIASTOLIC)
        seen = rounds.attended[:, visit]
        has_diagnosis |= seen & high & (rng.random(PEOPLE) < _DIAGNOSED_SHARE)
        diagnosed[:, visit] = has_diagnosis
        treated[:, visit] = takes_drugs
        # A prescription first shows at the next visit.
        takes_drugs |= seen & has_diagnosis & (rng.random(PEOPLE) < _TREATED_SHARE)
    return _InventedFindings(
        systolic=systolic, diastolic=diastolic, diagnosed=diagnosed, treated=treated
    )


def _lowered(systolic: Floats) -> Floats:
    excess = np.maximum(systolic - _TREATMENT_AIM, 0)
    lowered: Floats = systolic - (1 - _EXCESS_LEFT_BY_TREATMENT) * excess
    return lowered


def _written_columns(
    rng: Generator, people: _InventedPeople, rounds: _InventedRounds, findings: _InventedFindings
) -> dict[str, Cells]:
    """The attended visits as a clinic would export them: by person and date, with some gaps."""
    attended = rounds.attended
    person = np.nonzero(attended)[0]

    def gaps(share: float) -> Flags:
        return rng.random(len(person)) < share

    def numbers(values: Floats, blank: Flags) -> Cells:
        return Cells.of_numbers(np.where(blank, np.nan, values[attended]))

    def category(positions: Ints | Flags, levels: Sequence[str], gap_share: float) -> Cells:
        texts = [*levels, ""]
        return Cells.coded(texts, np.where(gaps(gap_share), texts.index(""), positions))

    identifiers = [f"{INVENTED_PREFIX}{number:04}" for number in range(1, PEOPLE + 1)]
    enrolled = rng.uniform(0, _ENROLMENT_YEARS, PEOPLE)
    weight = people.weight[:, None] + 0.1 * rounds.years + rng.normal(0, 1, _EACH_ROUND)
    not_measured = gaps(0.01)
    return {
        "id": Cells.coded(identifiers, person),
        "birth_date": _dates(enrolled - people.age).take(person),
        "visit_date": _dates(enrolled[person] + rounds.years[attended]),
        "sex": category(people.male[person], _SEXES, gap_share=0),
        "weight_kg": numbers(weight.round(1), blank=gaps(0.02)),
        "diet": category(people.diet[person], _DIETS, gap_share=0.02),
        "smoking": category(people.smoking[person], _SMOKING, gap_share=0.02),
        "drinking": category(people.drinking[person], _DRINKING, gap_share=0.03),
        "family_history": category(people.family_history[person], _NO_OR_YES, gap_share=0.02),
        "systolic": numbers(findings.systolic, blank=not_measured),
        "diastolic": numbers(findings.diastolic, blank=not_measured),
        "hypertension": category(findings.diagnosed[attended], _NO_OR_YES, gap_share=0),
        "bp_medication": category(findings.treated[attended], _NO_OR_YES, gap_share=0),
    }


def _dates(years_since_opening: Floats) -> Cells:
    days = np.round(years_since_opening * _DAYS_A_YEAR).astype("timedelta64[D]")
    distinct, codes = np.unique(_CLINIC_OPENED + days, return_inverse=True)
    return Cells.coded(np.datetime_as_string(distinct), codes)
