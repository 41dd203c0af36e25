"""The sample cohort. Every person in it is invented, by this seeded generator."""

import numpy as np

from psobp_engine.runtime.arrays import Floats
from psobp_engine.runtime.control import Control
from psobp_engine.tables.cells import Cells
from psobp_engine.tables.reading import INVENTED_PREFIX, ReadOptions, table_from
from psobp_engine.tables.sources.grid import Grid
from psobp_engine.tables.table import Table

CASES = 1162
NAME = "Sample of invented people"
_DRAWN = 4000


def sample_table(seed: int = 2015) -> Table:
    """A follow-up table: healthy people at an exam, enrolled until 1,162 have had the onset."""
    rng = np.random.default_rng(seed)

    def noise(size: float) -> Floats:
        return rng.normal(0, size, _DRAWN)

    def level(leaning: Floats, *cuts: float) -> Floats:
        return np.digitize(leaning + noise(1), cuts).astype(np.float64)

    age = np.round(25 + 42 * rng.beta(2, 2.4, _DRAWN))
    male, family = level(np.zeros(_DRAWN), 0.05), level(np.zeros(_DRAWN), 0.45)
    education = level((45 - age) / 22 + 0.2 * male, -0.8, 0.2, 1.0)
    diet = level(0.2 * male - 0.1 * education, -0.6, 0.7)
    smoking, drinking = level(1.7 * male, 1.3, 1.7), level(1.3 * male, 0.8, 1.8)
    build = noise(1) + 0.15 * (diet - 1)
    weight = (57 + 11 * male) * np.exp(0.14 * build)
    tone = noise(1) + 0.3 * build + 0.25 * family + (age - 44) / 35
    systolic = 139 - np.logaddexp(0, (20 - 8 * tone - noise(4)) / 4) * 4
    diastolic = 89 - np.logaddexp(0, (13 - 5 * tone - noise(4.5)) / 3) * 3
    log_hazard = (
        0.045 * (systolic - 118)
        + 0.035 * np.maximum(systolic - 126, 0)
        + 0.02 * (diastolic - 75)
        + 0.025 * (age - 44)
        + build * (0.2 + 0.25 * family)
        + 0.5 * family
        + 0.22 * diet
        + 0.45 * (drinking == 2)
        + 0.12 * (smoking == 2)
        - 0.06 * education
    )
    wait = 23 * (rng.exponential(size=_DRAWN) / np.exp(log_hazard)) ** (1 / 1.35)
    followed = np.minimum(rng.uniform(9, 22, _DRAWN), 1 + rng.exponential(45, _DRAWN))
    onset = wait <= followed
    count = int(np.searchsorted(np.cumsum(onset), CASES)) + 1

    def cells(values: Floats, gaps: float = 0.0, levels: str = "") -> Cells:
        values = np.where(rng.random(_DRAWN) < gaps, np.nan, values)[:count]
        if not levels:
            return Cells.of_numbers(values)
        names = [*levels.split("|"), ""]
        return Cells.coded(names, np.nan_to_num(values, nan=len(names) - 1).astype(int))

    columns = {
        "id": Cells.of(f"{INVENTED_PREFIX}{number:04}" for number in range(1, count + 1)),
        "sex": cells(male, 0, "female|male"),
        "education": cells(education, 0.015, "primary|middle school|high school|college"),
        "weight_kg": cells(weight.round(1), 0.02),
        "diet": cells(diet, 0.04, "light|medium|heavy"),
        "smoking": cells(smoking, 0.02, "never|former|current"),
        "drinking": cells(drinking, 0.05, "never|occasionally|daily"),
        "diastolic": cells(diastolic.round(), 0.01),
        "systolic": cells(systolic.round(), 0.01),
        "family_history": cells(family, 0.03, "no|yes"),
        "age_at_exam": cells(age),
        "age_at_end": cells((age + np.maximum(np.minimum(wait, followed), 0.1)).round(1)),
        "onset": cells(onset.astype(np.float64)),
    }
    grid = Grid(list(columns.values()), "sample", names=list(columns), first_row=2)
    return table_from(NAME, grid, ReadOptions(), Control()).table
