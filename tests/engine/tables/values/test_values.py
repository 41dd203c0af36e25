import numpy as np
import pytest
from invent import read_text, table_of

from psobp_engine.runtime.messages import Refusal
from psobp_engine.tables.column import Column
from psobp_engine.tables.problems import find_problems, question_about, require_settled
from psobp_engine.tables.setup import Fault, Kind


def column(texts, name="x"):
    return table_of({name: texts}).columns[0]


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
    assert column(texts).values == pytest.approx(values, nan_ok=True)


def test_dates_are_read_in_every_usual_spelling():
    spellings = [
        "1960-04-13",
        "1960/4/13 08:30",
        "1960年4月13日",
        "19600413",
        "13.04.1960",
        "13 Apr 1960",
        "April 13, 1960",
    ]
    assert set(column(spellings).values) == {np.datetime64("1960-04-13").astype(int)}


@pytest.mark.parametrize(
    ("texts", "readings"),
    [
        (["1,234", "2,500"], {1.234, 1234}),
        (["03/04/1960", "05/06/1961"], {-3560, -3590}),
        (["65", "130斤", "70kg"], {65, 32.5, 130}),
    ],
)
def test_ambiguous_values_are_asked_about_and_never_guessed(texts, readings):
    doubtful = column(texts)
    assert np.isnan(doubtful.values[0])
    with pytest.raises(Refusal, match=texts[0]):
        require_settled([doubtful])
    answers = question_about(doubtful).answers
    values = {Column(doubtful.setup.but(spelling=s), doubtful.cells).values[0] for _, s in answers}
    assert len(values) == 2
    assert values <= readings


def test_one_column_settles_anothers_spelling():
    table = read_text("a;b;c;d\n1,5;1,234;25/04/1960;03/04/1960\n2,5;2,500;01/02/1960;01/02/1960\n")
    assert (table["b"].values[0], table["d"].values[0]) == (1.234, -3560)


def test_one_bad_cell_is_a_problem_and_not_a_change_of_kind():
    table = table_of(weight=["60", "7o", "80", "700", "60", "", "75"], k=list("abcdafg"))
    assert table["weight"].kind == Kind.NUMBER
    found = {problem.kind: problem.rows.tolist() for problem in find_problems(table)}
    assert found == {"unreadable": [1], "implausible": [3], "duplicated": [4], "missing": [5]}


def test_a_level_that_only_one_row_has_is_listed():
    problem = find_problems(table_of(id=range(61), k=["good", "poor"] * 30 + ["goodpoor"]))[0]
    assert (problem.kind, problem.rows.tolist()) == ("rare", [60])


def test_levels_ignore_case_and_spaces_and_keep_none():
    levels = column(["None", "Daily ", "daily", "DAILY", "daily", "unknown"])
    assert levels.levels == ("None", "daily")
    assert levels.values == pytest.approx([0, 1, 1, 1, 1, np.nan], nan_ok=True)
    assert column(["-", "+", "++", "-"]).levels == ("+", "++", "-")


@pytest.mark.parametrize(
    ("values", "kind"),
    [
        (range(1, 101), Kind.IDENTIFIER),
        (np.random.default_rng(0).permutation(500) + 8000, Kind.IDENTIFIER),
        ([f"P{n}" for n in range(50)], Kind.IDENTIFIER),
        ([f"seen by doctor {n}" for n in range(50)], Kind.TEXT),
        (np.random.default_rng(0).integers(90, 180, 60), Kind.NUMBER),
        (["0", "1", "2", "3+"] * 9, Kind.CATEGORY),
    ],
)
def test_kinds_follow_from_values_under_any_header(values, kind):
    assert column(values).kind == kind


def test_rounded_identifiers_are_damaged():
    ids = column([f"4105231960010{n:05}" for n in range(20)] + ["4.10523E+17"] * 3)
    assert ids.faults.tolist() == [Fault.NONE] * 20 + [Fault.DAMAGED] * 3


def test_the_papers_field_codes_get_labels():
    assert column([80, 90], "TJ007").setup.label == "Diastolic pressure"
