"""Keep a model's risks right for first-time patients, who are few among its rows of visits."""

from dataclasses import dataclass, replace

import numpy as np

from psobp_engine.cohort.people import People
from psobp_engine.model.encoding import Input
from psobp_engine.runtime.arrays import Flags
from psobp_engine.survival.outcome import Outcome
from psobp_engine.survival.regression import FAINT_RIDGE, USUAL_FRAILTY, CurveFitter
from psobp_engine.tables.meaning import Meaning
from psobp_engine.training.linear_path import Mixture
from psobp_engine.training.splits import Split

_USUAL_MISS = 0.2  # in log hazard: the prior's standard deviation, which steadies a small cohort


@dataclass(frozen=True)
class FirstVisits:
    attribute: int  # the number of earlier visits
    held_out: Flags  # for each split's held-out rows in turn, whether it is a first visit

    @staticmethod
    def among(people: People, splits: list[Split]) -> FirstVisits | None:
        for attribute in people.attributes_meaning(Meaning.EARLIER_VISITS):
            rows = np.concatenate([split.held for split in splits])
            return FirstVisits(attribute, people.values[rows, attribute] == 0)
        return None

    def calibrated(self, mixture: Mixture, held: Outcome) -> Mixture:
        """With the shift of first visits' scores that their held-out outcomes call for."""
        score = mixture.held_out
        size = float(score.std()) or 1.0
        is_first = self.held_out.astype(np.float64)
        inputs = np.column_stack([(score - score.mean()) / size, is_first - is_first.mean()])
        ridge = np.array([FAINT_RIDGE, 1 / _USUAL_MISS**2])
        of_score, of_first = CurveFitter(held).fit(inputs, USUAL_FRAILTY, ridge).slopes
        if abs(of_first) >= -of_score:  # the score says too little to carry a shift
            return mixture
        shift = size * of_first / of_score
        return replace(
            mixture,
            view=(*mixture.view, Input(attribute=self.attribute, x=(0, 1), y=(1, 0))),
            coefficients=np.append(mixture.coefficients, shift),
            held_out=score + shift * is_first,
        )
