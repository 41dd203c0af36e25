import numpy as np
import pytest

from psobp_engine.tables.cells import Cells
from psobp_engine.tables.codes import keeping
from psobp_engine.tables.column import Column
from psobp_engine.tables.inference import infer_column
from psobp_engine.tables.problems import code_problems


def words(*others):
    return infer_column("habit", Cells.of(["never", "often"] * 20 + list(others)))


@pytest.mark.parametrize("code", ["999", "-9", "9", "99.0"])
def test_a_code_among_words_is_missing_and_listed(code):
    column = words(code, code)
    assert column.levels == ("never", "often")
    assert np.isnan(column.values).sum() == 2
    assert code_problems(column)[0].rows.tolist() == [40, 41]


@pytest.mark.parametrize("others", [["0"], ["3", "9"], ["12"], ["9+"]])
def test_other_numbers_among_words_stay_levels(others):
    assert not np.isnan(words(*others).values).any()


def test_a_code_among_words_can_be_kept():
    column = words("9")
    assert "9" in Column(keeping(column.setup, ["9"]), column.cells).levels
