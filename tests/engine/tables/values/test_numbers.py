import numpy as np
import pytest
from invent import table_of

from psobp_engine.tables.column import Column
from psobp_engine.tables.setup import Fault


@pytest.mark.parametrize(
    ("texts", "values"),
    [
        (["61.5", "61,5", "６１．５", " 61.5 kg", "61.5公斤", "6.15e1", "+61.5"], [61.5] * 7),
        (["1,234.5", "1,234", "1 234", "1'234"], [1234.5, 1234, 1234, 1234]),
        (["1.234,5", "1.234", "0,5"], [1234.5, 1234, 0.5]),
        (["57.732", "-.5", "−2"], [57.732, -0.5, -2]),
        (["60kg", "130斤", "70 kg"], [60, 65, 70]),
        (["1", "未查", "N/A", "-", "", "Not measured"], [1] + [np.nan] * 5),
    ],
)
def test_numbers_are_read_as_people_write_them(texts, values):
    assert table_of(x=texts)["x"].values == pytest.approx(values, nan_ok=True)


def test_a_missing_code_covers_every_spelling_of_its_number():
    column = table_of(x=["60", "99", "99.0"])["x"]
    coded = Column(column.setup.but(missing_codes=("99",)), column.cells)
    assert coded.faults.tolist() == [Fault.NONE, Fault.MISSING, Fault.MISSING]
