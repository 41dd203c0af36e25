import numpy as np
import pytest

from psobp_engine.runtime.messages import Refusal
from psobp_engine.training.residuals import fit_residual_spread


def test_six_rows_are_too_few_for_a_range():
    with pytest.raises(Refusal, match=r"Too few .* 10 are needed"):
        fit_residual_spread(np.linspace(-5, 5, 6))
