from invent import table_of

from psobp_engine.tables.setup import Fault
from psobp_engine.tables.table import same_rows


def test_rounded_identifiers_are_damaged():
    intact = [f"4105231960010{number:05}" for number in range(20)]
    column = table_of(x=intact + ["4.10523E+17"] * 3)["x"]
    assert column.faults.tolist() == [Fault.NONE] * 20 + [Fault.DAMAGED] * 3


def test_identifiers_are_equal_whatever_their_case_width_and_spaces():
    column = table_of(id=["P12", "P21", "p12", " Ｐ１２ ", "P012"])["id"]
    assert same_rows([column], 5).tolist() == [0, 1, 0, 0, 4]


def test_rows_are_the_same_where_all_their_values_and_gaps_are():
    table = table_of(a=["1", "2", "1.0", "0", "-0", "1"], b=["2", "1", "2", "", "n/a", "3"])
    assert same_rows(list(table.columns), 6).tolist() == [0, 1, 0, 3, 3, 5]
