import numpy as np
import pytest
from engine.roughsets.examples import analysed, by_column, numbered, read_cases

from psobp_engine.runtime.messages import Refusal


@pytest.mark.parametrize("case", read_cases("johnson.json"))
def test_exact_johnson_gives_rosettas_answer(case):
    analysis = analysed(by_column(case["columns"], case["rows"]), reducer="johnson")
    assert analysis.names(analysis.reduct) == case["johnson"]


def test_pairwise_reducers_refuse_large_tables_and_name_the_way_out():
    columns = np.random.default_rng(0).integers(0, 3, (31, 12_000))
    with pytest.raises(Refusal, match=r"limit is 10,000 .* “stable” or “greedy”"):
        analysed(numbered(columns), reducer="johnson")
