import numpy as np
import pytest
from exports import combined
from invent import table_of

from psobp_engine.tables.cells import Cells
from psobp_engine.tables.codes import keeping
from psobp_engine.tables.editing.edits import set_up, write_cells
from psobp_engine.tables.inference import infer_column
from psobp_engine.tables.meaning import Meaning
from psobp_engine.tables.problems import find_problems
from psobp_engine.tables.recipe import read_as
from psobp_engine.tables.setup import Kind

QUANTITIES = {
    "glucose": lambda rng, n: rng.lognormal(1.7, 0.2, n).round(1),
    "glucose_mg": lambda rng, n: rng.lognormal(4.65, 0.25, n).round(),
    "diastolic": lambda rng, n: rng.normal(76, 9, n).round(),
    "height": lambda rng, n: rng.normal(165, 8, n).round(),
    "onset": lambda rng, n: rng.normal(50, 8, n).round().clip(25, 72),
    "top_coded_age": lambda rng, n: rng.integers(20, 95, n).clip(max=80),
    "crp": lambda rng, n: rng.lognormal(0.5, 1.3, n).round(1),
    "triglycerides": lambda rng, n: rng.lognormal(4.9, 0.65, n).round(),
    "income": lambda rng, n: rng.lognormal(8.5, 0.8, n).round(-2) * (rng.random(n) > 0.1),
    "cigarettes": lambda rng, n: rng.choice([0, 0, 0, 0, 2, 5, 10, 15, 20, 20, 30, 40, 60], n),
    "schooling": lambda rng, n: rng.choice([0, 5, 6, 8, 9, 9, 12, 12, 15, 16], n),
    "days_followed": lambda rng, n: rng.integers(1, 2000, n).clip(max=999),
    "oxygen": lambda rng, n: rng.normal(97, 2, n).round().clip(max=99),
    "children": lambda rng, n: rng.poisson(2, n),
    "change": lambda rng, n: rng.normal(3, 4, n).round(),
    "z_score": lambda rng, n: rng.normal(0, 1, n).round(2),
    "trend": lambda rng, n: rng.integers(-1, 2, n),
    "yes_no": lambda rng, n: rng.integers(1, 3, n),
    "grade": lambda rng, n: rng.integers(1, 6, n),
    "one_to_nine": lambda rng, n: rng.integers(1, 10, n),
}


def numbers(values, name="x"):
    return infer_column(name, Cells.of_numbers(np.array(values, float)), Kind.NUMBER)


def drawn(quantity, rows=400, seed=0):
    return QUANTITIES[quantity](np.random.default_rng(seed), rows).tolist()


@pytest.mark.parametrize("copies", [1, 3, 40])
@pytest.mark.parametrize(
    ("quantity", "codes"),
    [
        ("glucose", "-9 99 999.9"),
        ("glucose", "0"),
        ("glucose_mg", "888 999"),
        ("height", "-1 0 7777 9999"),
        ("onset", "99"),
        ("top_coded_age", "777 999"),
        ("crp", "-1 99999"),
        ("triglycerides", "-99 9999"),
        ("cigarettes", "-1 777 999"),
        ("z_score", "-99 99"),
        ("yes_no", "7 9"),
        ("yes_no", "-1"),
        ("grade", "9 77 99"),
    ],
)
def test_codes_are_found_under_any_header(quantity, codes, copies):
    column = numbers(drawn(quantity) + codes.split() * copies)
    assert column.setup.found_codes == tuple(codes.split())
    assert np.isnan(column.values).sum() == len(codes.split()) * copies


@pytest.mark.parametrize("rows", [40, 400, 4000])
@pytest.mark.parametrize("quantity", QUANTITIES)
def test_a_clean_column_loses_nothing(quantity, rows):
    for seed in range(3):
        assert not np.isnan(numbers(drawn(quantity, rows, seed)).values).any()


@pytest.mark.parametrize(("quantity", "code"), [("triglycerides", 999), ("cigarettes", 99)])
def test_a_pile_within_reach_of_a_long_tail_is_a_code(quantity, code):
    assert numbers(drawn(quantity, 2000) + [code] * 30).setup.found_codes == (str(code),)


def test_a_code_is_found_among_a_few_rows():
    assert numbers([5.1, 6.2, 999]).setup.found_codes == ("999",)


def test_a_column_may_hold_nothing_but_its_code():
    assert np.isnan(numbers([999] * 30).values).all()


def test_one_code_is_found_among_very_many_distinct_values():
    values = np.random.default_rng(0).normal(5.5, 0.8, 30_000).round(5)
    values[12_346] = 999
    assert numbers(values).setup.found_codes == ("999",)


def test_the_values_of_an_event_are_left_to_their_own_question():
    assert not numbers([0, 1] * 50 + [9] * 5, "event").setup.found_codes


def dates(*extra):
    births = np.datetime64("1940-01-05") + np.arange(0, 15_000, 100)
    return infer_column("x", Cells.of([*births.astype(str).tolist(), *extra]))


@pytest.mark.parametrize(
    "code", ["0", "9999", "1900-01-01", "1900/1/1 0:00", "9999-12-31", "0000-00-00", "30.12.1899"]
)
def test_a_placeholder_is_no_date(code):
    assert dates(code).setup.found_codes == (code,)
    assert np.isnan(dates(code).values[-1])


def test_a_birthday_on_the_first_day_of_1970_is_kept():
    assert not dates("1970-01-01").setup.found_codes


def test_each_code_is_listed_with_its_rows():
    table = table_of(x=[999, *drawn("glucose"), -9], row=range(402))
    listed = {problem.codes: problem.rows.tolist() for problem in find_problems(table)}
    assert listed == {("999",): [0], ("-9",): [401]}


def test_a_value_that_was_kept_is_kept_in_a_later_table():
    column = numbers([*drawn("onset"), 99])
    assert read_as(column, keeping(column.setup, ["99"])).values[-1] == 99


def test_a_later_table_has_its_own_codes():
    earlier = numbers(drawn("glucose")).setup
    assert np.isnan(read_as(numbers([*drawn("glucose"), 999]), earlier).values[-1])


def test_a_code_that_is_typed_into_the_table_is_found():
    edited = write_cells(table_of(x=drawn("glucose")), np.array([0]), [0], [Cells.of(["999"])])
    assert edited["x"].setup.found_codes == ("999",)


def test_a_code_in_one_of_several_files_is_found():
    first = "id;date;x|1;2018-01-01;5.1|2;2018-01-01;6.3|3;2018-01-01;4.8"
    table = combined(first, "id;date;x|1;2019-01-01;999")
    assert np.nanmax(table["x"].values) == 6.3


def test_the_plausible_range_follows_a_chosen_meaning():
    table = table_of(x=[120, 131, 118, 142, 1250])
    table = set_up(table, 0, table["x"].setup.but(meaning=Meaning.SYSTOLIC))
    assert np.isnan(table["x"].values[-1])
