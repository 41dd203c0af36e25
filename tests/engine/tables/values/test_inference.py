import numpy as np
import pytest
from invent import read_text, table_of

from psobp_engine.runtime.messages import Refusal
from psobp_engine.tables.column import Column
from psobp_engine.tables.problems import find_problems, question_about, require_settled
from psobp_engine.tables.setup import Kind

APRIL_3_1960 = np.datetime64("1960-04-03").astype(int)
MARCH_4_1960 = np.datetime64("1960-03-04").astype(int)


@pytest.mark.parametrize(
    ("values", "kind"),
    [
        (range(1, 101), Kind.IDENTIFIER),
        (np.random.default_rng(0).permutation(500) + 8000, Kind.IDENTIFIER),
        ([f"P{number}" for number in range(50)], Kind.IDENTIFIER),
        ([f"seen by doctor {number}" for number in range(50)], Kind.TEXT),
        (np.random.default_rng(0).integers(90, 180, 60), Kind.NUMBER),
        (["0", "1", "2", "3+"] * 9, Kind.CATEGORY),
    ],
)
def test_kinds_follow_from_values_under_any_header(values, kind):
    assert table_of(x=values)["x"].kind == kind


def test_one_bad_cell_is_a_problem_and_not_a_change_of_kind():
    table = table_of(weight=["60", "7o", "80", "700", "60", "", "75"], ward=list("abcdafg"))
    assert table["weight"].kind == Kind.NUMBER
    found = {problem.kind: problem.rows.tolist() for problem in find_problems(table)}
    assert found == {"unreadable": [1], "implausible": [3], "duplicated": [4], "missing": [5]}


@pytest.mark.parametrize(
    ("texts", "readings"),
    [
        (["1,234", "2,500"], {1.234, 1234}),
        (["03/04/1960", "05/06/1961"], {APRIL_3_1960, MARCH_4_1960}),
        (["65", "130斤", "70kg"], {65, 32.5, 130}),
    ],
)
def test_ambiguous_values_are_asked_about_and_never_guessed(texts, readings):
    doubtful = table_of(x=texts)["x"]
    assert np.isnan(doubtful.values[0])
    with pytest.raises(Refusal, match=texts[0]):
        require_settled([doubtful])

    values = set()
    for _, spelling in question_about(doubtful).answers:
        settled = Column(doubtful.setup.but(spelling=spelling), doubtful.cells)
        values.add(settled.values[0])
    assert len(values) == 2
    assert values <= readings


def test_one_column_settles_anothers_spelling():
    table = read_text("a;b;c;d\n1,5;1,234;25/04/1960;03/04/1960\n2,5;2,500;01/02/1960;01/02/1960\n")
    assert table["b"].values[0] == 1.234
    assert table["d"].values[0] == APRIL_3_1960


def test_the_papers_field_codes_get_labels():
    assert table_of(TJ007=[80, 90])["TJ007"].setup.label == "Diastolic pressure"
