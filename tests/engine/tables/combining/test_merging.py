import pytest
from exports import combined, note, texts

from psobp_engine.runtime.messages import Refusal
from psobp_engine.tables.problems import question_about
from psobp_engine.tables.setup import Fault, Kind


def two_years(first_header, first_cells, second_header, second_cells):
    """Two files, each with a column of cells that are parted by spaces."""
    files = []
    for year, header, cells in (
        (2018, first_header, first_cells),
        (2019, second_header, second_cells),
    ):
        rows = [f"{person};{year}-01-01;{cell}" for person, cell in enumerate(cells.split())]
        files.append("|".join([f"id;date;{header}", *rows]))
    return combined(*files)


@pytest.mark.parametrize(
    ("first", "cell", "second", "other_cell", "expected"),
    [
        ("sbp", "120", "收缩压(kPa)", "16", 120.01),
        ("sbp", "120", "sbp", "16", 120.01),
        ("weight", "60", "体重(斤)", "130", 65),
        ("weight (斤)", "120", "weight", "65", 130),
        ("weight (斤)", "120", "weight", "130", 130),
        ("weight_kg", "60", "weight_lb", "150", 68.04),
        ("height", "170", "height", "1.8", 180),
        ("glucose (mmol/L)", "5", "血糖 (mg/dL)", "90", 5.0),
        ("total_cholesterol", "200", "总胆固醇", "5", 193.35),
    ],
)
def test_units_are_brought_into_line_with_the_first_file(first, cell, second, other_cell, expected):
    table = two_years(first, cell, second, other_cell)
    assert table[first].values[1] == pytest.approx(expected, abs=0.01)
    assert texts(table, first)[0] == cell


def test_a_conversion_is_reported():
    assert note(two_years("weight", "60", "weight (lb)", "150"), "converted")["unit"] == "lb"


def test_units_that_cannot_be_converted_are_not_mixed():
    table = two_years("urea (mmol/L)", "5", "urea (mg/dL)", "14")
    assert table["urea (mmol/L)"].fault_at(1) == Fault.UNREADABLE
    assert note(table, "not_converted")["table"] == "b.csv"


def test_unmarked_numbers_of_twice_the_size_are_reported():
    table = two_years("ferritin", "60 61 62 63 64", "ferritin", "120 122 124 126 128")
    assert note(table, "scales_differ")["column"] == "ferritin"


@pytest.mark.parametrize("header", ["weight", "weight (kg)"])
def test_unmarked_weights_of_twice_the_size_are_refused(header):
    with pytest.raises(Refusal, match="put that in its header"):
        two_years("weight", "120 122 124 126 128", header, "60 61 62 63 64")


def test_each_file_keeps_its_own_decimal_mark():
    table = two_years("x", "1,5 1,234", "x", "2.5 1,234 1.234")
    assert table["x"].values.tolist() == [1.5, 1.234, 2.5, 1234, 1.234]


def test_one_files_decimal_mark_does_not_settle_anothers():
    table = two_years("x", "1,5 1,234", "x", "7 1,234")
    assert table["x"].values[1] == 1.234
    assert table["x"].fault_at(3) == Fault.AMBIGUOUS


def test_one_files_order_of_dates_does_not_settle_anothers():
    table = combined(
        "id,date,sbp|1,13/04/2018,120|2,03/04/2018,120", "id,date,sbp|1,03/04/2019,120"
    )
    assert texts(table, "date") == ["2018-04-13", "2018-04-03", "03/04/2019"]
    assert question_about(table["date"]).text.code == "which_date"


def test_a_doubt_about_a_unit_stays_with_its_own_file():
    table = two_years("weight (kg)", "60", "weight", "120斤 130")
    assert table["weight (kg)"].values[:2].tolist() == [60, 60]
    assert table["weight (kg)"].fault_at(2) == Fault.AMBIGUOUS


def test_levels_of_later_files_take_their_natural_place():
    table = two_years("smoking", "never daily", "smoking", "former")
    assert table["smoking"].levels == ("never", "former", "daily")


def test_codes_in_one_file_do_not_make_anothers_words_unreadable():
    assert two_years("bp_meds", "0 1", "bp_meds", "no yes")["bp_meds"].kind == Kind.CATEGORY


def test_a_column_that_starts_empty_takes_the_kind_of_a_later_file():
    assert two_years("diet", "- -", "diet", "salty plain")["diet"].kind == Kind.CATEGORY


def test_two_columns_of_one_meaning_match_neither():
    table = combined(
        "id,date,left systolic,right systolic|1,2018-01-01,120,122", "id,date,sbp|1,2019-01-01,130"
    )
    assert texts(table, "sbp") == ["", "130"]
