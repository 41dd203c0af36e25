from pathlib import Path

import numpy as np
import pytest
from invent import table_of

from psobp_engine.tables.export import Sheet, save_sheet


def save_follow_up(hazard_ratio, rows=1500):
    """People whose hazard is the equation's, times a ratio."""
    rng = np.random.default_rng(0)
    age = rng.integers(25, 69, rows)
    systolic = rng.integers(105, 139, rows)
    diastolic = rng.integers(65, 89, rows)
    location = 22.949536 - 0.156412 * age - 0.05933 * systolic - 0.128468 * diastolic
    location += 0.001624 * age * diastolic - 0.033881 * 25
    wait = np.exp(location) * (rng.exponential(size=rows) / hazard_ratio) ** 0.87692
    columns = {
        "age": age,
        "sex": ["male"] * rows,
        "systolic": systolic,
        "diastolic": diastolic,
        "bmi": np.full(rows, 25),
        "smoking": ["never"] * rows,
        "followup_years": np.clip(wait, 0.01, 6).round(2),
        "event": (wait < 6).astype(int),
    }
    save_sheet(Sheet.of_table(table_of(columns)), Path("followed.csv"))


@pytest.mark.parametrize(("hazard_ratio", "calibrated"), [(1, True), (3, False)])
def test_evaluate_tells_whether_the_equation_fits_the_clinic(psobp, hazard_ratio, calibrated):
    save_follow_up(hazard_ratio)
    result = psobp.json("evaluate framingham-2008 followed.csv")
    assert result["validation"]["calibrated"] is calibrated


def test_the_baseline_learns_the_clinics_own_rate(psobp):
    save_follow_up(hazard_ratio=3)
    baseline = psobp.json("evaluate framingham-2008 followed.csv")["validation"]["baselines"][
        "none"
    ]
    assert baseline["observed_expected"]["value"] == pytest.approx(1, abs=0.1)
