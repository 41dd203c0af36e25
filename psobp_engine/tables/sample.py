"""The sample cohort. Every person in it is invented, by this seeded generator.

The coefficients are invented too: they give a plausible table, and estimate nothing. Changing
one of them, or the order of the draws, changes the sample and every figure computed from it.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from psobp_engine.runtime.arrays import Flags, Floats
from psobp_engine.runtime.control import Control
from psobp_engine.tables.cells import Cells
from psobp_engine.tables.reading import INVENTED_PREFIX, ReadOptions, table_from
from psobp_engine.tables.sources.grid import Grid
from psobp_engine.tables.table import Table

CASES = 1162  # as many as the paper had
NAME = "Sample of invented people"
_DRAWN = 4000  # more people than it takes to see that many onsets

# Everyone is healthy at the exam, which means below 140/90 mmHg.
_HIGHEST_SYSTOLIC = 139
_HIGHEST_DIASTOLIC = 89

# The wait for the onset has a Weibull distribution. A shape above 1 makes the hazard rise.
_WAIT_SCALE_YEARS = 23
_WAIT_SHAPE = 1.35
_SHORTEST_FOLLOW_UP_YEARS = 0.1  # keeps the rounded age at the end above the age at the exam

_SEXES = ("female", "male")
_EDUCATIONS = ("primary", "middle school", "high school", "college")
_DIETS = ("light", "medium", "heavy")
_SMOKING = ("never", "former", "current")
_DRINKING = ("never", "occasionally", "daily")
_NO_OR_YES = ("no", "yes")


@dataclass(frozen=True)
class _InventedExams:
    """One value a person. A category holds the position of its level."""

    age: Floats
    male: Floats
    family_history: Floats
    education: Floats
    diet: Floats
    smoking: Floats
    drinking: Floats
    build: Floats  # weight for one's sex, in about standard units; the table does not show it
    weight: Floats
    systolic: Floats
    diastolic: Floats


@dataclass(frozen=True)
class _InventedFollowUp:
    years: Floats  # until the onset, or the last contact without one
    onset: Flags


def sample_table(seed: int = 2015) -> Table:
    """A follow-up table: healthy people at an exam, enrolled until 1,162 have had the onset."""
    rng = np.random.default_rng(seed)
    exams = _draw_exams(rng)
    follow_up = _draw_follow_up(rng, exams)
    columns = _written_columns(rng, exams, follow_up)
    grid = Grid(list(columns.values()), "sample", names=list(columns), first_row=2)
    return table_from(NAME, grid, ReadOptions(), Control()).table


def _draw_exams(rng: Generator) -> _InventedExams:
    def noise(deviation: float) -> Floats:
        return rng.normal(0, deviation, _DRAWN)

    def level(leaning: Floats | float, cuts: list[float]) -> Floats:
        """How many of the cuts a person's leaning passes, with chance added to it."""
        return np.digitize(leaning + noise(1), cuts).astype(np.float64)

    age = np.round(25 + 42 * rng.beta(2, 2.4, _DRAWN))
    male = level(0, cuts=[0.05])
    family_history = level(0, cuts=[0.45])
    education = level((45 - age) / 22 + 0.2 * male, cuts=[-0.8, 0.2, 1.0])
    diet = level(0.2 * male - 0.1 * education, cuts=[-0.6, 0.7])
    smoking = level(1.7 * male, cuts=[1.3, 1.7])
    drinking = level(1.3 * male, cuts=[0.8, 1.8])
    build = noise(1) + 0.15 * (diet - 1)
    # One hidden score moves both pressures, so that they are correlated.
    pressure_score = noise(1) + 0.3 * build + 0.25 * family_history + (age - 44) / 35
    systolic_margin = _softly_positive(20 - 8 * pressure_score - noise(4), softness=4)
    diastolic_margin = _softly_positive(13 - 5 * pressure_score - noise(4.5), softness=3)
    return _InventedExams(
        age=age,
        male=male,
        family_history=family_history,
        education=education,
        diet=diet,
        smoking=smoking,
        drinking=drinking,
        build=build,
        weight=(57 + 11 * male) * np.exp(0.14 * build),
        systolic=_HIGHEST_SYSTOLIC - systolic_margin,
        diastolic=_HIGHEST_DIASTOLIC - diastolic_margin,
    )


def _softly_positive(values: Floats, softness: float) -> Floats:
    """The softplus function. Clipping would pile people up at the limit."""
    positive: Floats = np.logaddexp(0, values / softness) * softness
    return positive


def _log_hazard(exams: _InventedExams) -> Floats:
    """It has a bend and an interaction, which a network can learn and a linear model cannot."""
    log_hazard: Floats = (
        0.045 * (exams.systolic - 118)
        + 0.035 * np.maximum(exams.systolic - 126, 0)
        + 0.02 * (exams.diastolic - 75)
        + 0.025 * (exams.age - 44)
        + exams.build * (0.2 + 0.25 * exams.family_history)
        + 0.5 * exams.family_history
        + 0.22 * exams.diet
        + np.where(exams.drinking == _DRINKING.index("daily"), 0.45, 0)
        + np.where(exams.smoking == _SMOKING.index("current"), 0.12, 0)
        - 0.06 * exams.education
    )
    return log_hazard


def _draw_follow_up(rng: Generator, exams: _InventedExams) -> _InventedFollowUp:
    """Proportional hazards, with censoring that does not depend on the person."""
    hazard_ratio = np.exp(_log_hazard(exams))
    wait = _WAIT_SCALE_YEARS * (rng.exponential(size=_DRAWN) / hazard_ratio) ** (1 / _WAIT_SHAPE)
    until_study_ends = rng.uniform(9, 22, _DRAWN)
    until_dropping_out = 1 + rng.exponential(45, _DRAWN)
    followed = np.minimum(until_study_ends, until_dropping_out)
    years = np.maximum(np.minimum(wait, followed), _SHORTEST_FOLLOW_UP_YEARS)
    return _InventedFollowUp(years=years, onset=wait <= followed)


def _written_columns(
    rng: Generator, exams: _InventedExams, follow_up: _InventedFollowUp
) -> dict[str, Cells]:
    """The enrolled people as a clinic would record them: rounded, and with some gaps."""
    last_case = int(np.searchsorted(np.cumsum(follow_up.onset), CASES))
    enrolled = last_case + 1

    def with_gaps(values: Floats, gap_share: float) -> Floats:
        return np.where(rng.random(_DRAWN) < gap_share, np.nan, values)[:enrolled]

    def numbers(values: Floats, gap_share: float) -> Cells:
        return Cells.of_numbers(with_gaps(values, gap_share))

    def category(positions: Floats, levels: Sequence[str], gap_share: float) -> Cells:
        texts = [*levels, ""]
        codes = np.nan_to_num(with_gaps(positions, gap_share), nan=texts.index(""))
        return Cells.coded(texts, codes.astype(int))

    return {
        "id": Cells.of(f"{INVENTED_PREFIX}{number:04}" for number in range(1, enrolled + 1)),
        "sex": category(exams.male, _SEXES, gap_share=0),
        "education": category(exams.education, _EDUCATIONS, gap_share=0.015),
        "weight_kg": numbers(exams.weight.round(1), gap_share=0.02),
        "diet": category(exams.diet, _DIETS, gap_share=0.04),
        "smoking": category(exams.smoking, _SMOKING, gap_share=0.02),
        "drinking": category(exams.drinking, _DRINKING, gap_share=0.05),
        "diastolic": numbers(exams.diastolic.round(), gap_share=0.01),
        "systolic": numbers(exams.systolic.round(), gap_share=0.01),
        "family_history": category(exams.family_history, _NO_OR_YES, gap_share=0.03),
        "age_at_exam": numbers(exams.age, gap_share=0),
        "age_at_end": numbers((exams.age + follow_up.years).round(1), gap_share=0),
        "onset": numbers(follow_up.onset.astype(np.float64), gap_share=0),
    }
