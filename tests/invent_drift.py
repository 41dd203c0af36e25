"""Simulated people whose true risks are known, at any multiple of the usual hazard."""

import numpy as np
from invent import table_of

from psobp_engine.model.intake import read_patients
from psobp_engine.model.published import framingham_2008


class Clinic:
    """Weibull waits that follow the Framingham equation, with `strength` times its slope."""

    def __init__(self, rows, seed, hazard=1.0, strength=1.0, years=6.0, heavier=0.0, visits=None):
        rng = np.random.default_rng(seed)
        age = rng.uniform(30, 65, rows).round(1)
        columns = {
            "age": age,
            "sex": rng.choice(["female", "male"], rows),
            "systolic": rng.normal(120, 9, rows).clip(90, 139).round(),
            "diastolic": rng.normal(76, 6, rows).clip(55, 89).round(),
            "bmi": rng.normal(25 + heavier, 3, rows).clip(16, 45).round(1),
            "smoking": rng.choice(["no", "current"], rows, p=[0.7, 0.3]),
            "parents_with_hypertension": rng.integers(0, 3, rows),
        }
        equation = framingham_2008()
        score = equation.predictor.scorer.score(read_patients(equation, table_of(columns)).values)
        score = score.mean() + strength * (score - score.mean())
        self._shape = -equation.predictor.spread.slope
        self._rate = hazard * np.exp(-self._shape * score)
        wait = 0.01 + (rng.exponential(size=rows) / self._rate) ** (1 / self._shape)
        followed = np.minimum(rng.uniform(0.5 * years, 2 * years, rows), years)
        if visits:
            wait = np.ceil(wait / visits) * visits
            followed = np.maximum(np.floor(followed / visits), 1) * visits
        self.columns = columns | {
            "age_at_end": (age + np.minimum(wait, followed)).round(2),
            "onset": np.where(wait <= followed, 1, 0),
        }
        self.columns["age_at_exam"] = self.columns.pop("age")
        self.table = table_of(self.columns)

    def forecast_over_truth(self, model, years):
        """The model's mean risk for these people, over their true mean risk."""
        patients = read_patients(model, self.table, "age_at_exam")
        answered = ~patients.refused
        score = model.predictor.scorer.score(patients.values[answered])
        truth = 1 - np.exp(-self._rate[answered] * years**self._shape)
        return model.predictor.risks(score, years).mean() / truth.mean()
