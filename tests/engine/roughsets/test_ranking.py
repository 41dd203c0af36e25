import numpy as np
import pytest
from engine.roughsets.examples import analysed

from psobp_engine.roughsets.ranking import ranked_attributes
from psobp_engine.settings.settings import Settings


@pytest.mark.parametrize("reducer", ["johnson", "genetic", "greedy"])
@pytest.mark.parametrize("order", [("weak", "strong"), ("strong", "weak")])
def test_a_rank_does_not_follow_the_order_of_the_columns(reducer, order):
    rows = np.arange(90)
    is_rare = rows == 0
    levels = {"strong": np.array(["a", "b", "c"])[rows % 3], "weak": np.where(is_rare, "p", "q")}
    columns = {name: levels[name] for name in order}
    columns["decision"] = np.where(is_rare, "d", levels["strong"])
    analysis = analysed(columns, reducer=reducer)
    first, *_ = ranked_attributes(analysis, Settings(reducer=reducer))
    assert analysis.verdicts[first.position].name == "strong"
