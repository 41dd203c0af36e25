import pytest
from invent import read_text, table_of

from psobp_engine.runtime.messages import Refusal
from psobp_engine.tables.approximations import with_approximations_noted
from psobp_engine.tables.combining.merging import Piece, merge
from psobp_engine.tables.recipe import read_as
from psobp_engine.tables.setup import Fault, Kind
from psobp_engine.tables.values.numbers import typed_number

FLAGGED = [
    *("7.7↑", "↓7.7", "7.7 ↑↑", "7.7 H", "7.7L", "7.7 HH", "H 7.7", "7.7*", "*7.7", "7.7 (H)"),
    *("7.7（偏高）", "7.7偏低", "7,7 H", "7.7 high", "7.7 H*", "7.7 mmol/L H", "7.7 H mmol/L"),
    *("7.7↑mmol/L", "7.7mmol/L↑", "7.7 mmol/L L", "7.7 mmol / L"),
]
LIMITS = [
    *("<7.7", "> 7.7", "≤7.7", ">=7.7", "＜７.７", "小于7.7", "大于等于7.7", "高于7.7"),
    *("7.7以上", ">7.7↑", "<7.7 mmol/L"),
]


def read_like(training, text, header="x"):
    setup = table_of({header: training})[header].setup
    return read_as(table_of({header: [text]})[header], setup)


@pytest.mark.parametrize("text", FLAGGED + LIMITS)
def test_a_marked_number_is_read_in_a_table_and_on_its_own(text):
    header = "glucose (mmol/L)"
    assert table_of({header: [text, "5.1", "4.9"]})[header].values[0] == 7.7
    assert read_like(["5.1", "4.9"], text, header).values[0] == 7.7


@pytest.mark.parametrize("text", ["H25.1", "5*100", "1 h 300", "5-7", "3+", "<", "5<7"])
def test_other_text_around_digits_is_unreadable(text):
    assert read_like(["5.1", "4.9"], text).faults[0] == Fault.UNREADABLE


@pytest.mark.parametrize(
    ("header", "text"), [("urine (mL)", "2 L"), ("exercise_min", "2 h"), ("stay (days)", "8 h")]
)
def test_litres_and_hours_are_not_flags_among_other_units(header, text):
    assert read_like(["30", "90"], text, header).faults[0] == Fault.UNREADABLE


@pytest.mark.parametrize("header", ["sleep (h)", "eGFR (mL/min)", "PSA (ng/mL)"])
@pytest.mark.parametrize("text", ["8 h", "8 L"])
def test_a_letter_that_cannot_change_the_number_is_set_aside(header, text):
    assert read_like(["7", "9"], text, header).values[0] == 8


@pytest.mark.parametrize(
    "texts", [["<60", "≥60"], ["<40", "40-59", "60以上"], ["0", "1", "2", "≥3"]]
)
def test_bands_stay_levels(texts):
    assert len(table_of(x=texts * 10)["x"].levels) == len(texts)


def test_a_column_that_is_mostly_at_its_limit_is_a_number():
    assert table_of(x=["<0.01"] * 30 + ["0.02", "0.4"])["x"].kind == Kind.NUMBER


def test_limits_are_counted_in_a_note():
    table = table_of(crp=["<0.5", "1.2", "<0.5", ">8"], glucose=["7.7↑", "5", "6", "4"])
    [note] = with_approximations_noted(table).notes
    assert str(note) == "crp: a limit such as “<0.5” counts as the number that it names (3 cells)."


def test_dates_without_a_day_are_noted():
    [note] = with_approximations_noted(table_of(x=["1960-04"], y=["1960-04-13"])).notes
    assert note.code == "mid_month"


def test_a_limit_is_no_setting():
    with pytest.raises(Refusal):
        typed_number("<5")


def test_grades_are_merged_and_ordered():
    texts = ["2+", "++", "阳性(+)", "1+", "trace", "+-", "弱阳性", "neg", "（－）", "-", "未查"]
    column = table_of(x=texts)["x"]
    assert column.values[:-1].tolist() == [3, 3, 2, 2, 1, 1, 1, 0, 0, 0]
    assert column.faults[-1] == Fault.MISSING


@pytest.mark.parametrize(("text", "position"), [("-", 0), ("Negative", 0), ("±", 1), ("+2", 3)])
def test_a_grade_is_known_in_another_spelling_than_in_training(text, position):
    assert read_like(["阴性", "弱阳性", "阳性(+)", "阳性(++)"], text).values[0] == position


def test_grades_with_the_plus_first_are_not_numbers():
    assert table_of(x=["-", "+1", "+2", "-"])["x"].levels == ("-", "+1", "+2")


@pytest.mark.parametrize("texts", [["0", "1", "2+"], ["-1", "0", "+1"], ["A+", "B+", "O-"]])
def test_a_dash_among_counts_scores_or_blood_groups_is_missing(texts):
    assert table_of(x=["-", *texts * 3])["x"].faults[0] == Fault.MISSING


def test_opening_a_file_says_that_limits_count_as_numbers():
    assert [note.code for note in read_text("age,crp\n40,<0.5\n50,1.2\n").notes] == ["at_limit"]


def test_files_that_spell_grades_differently_share_their_levels():
    spellings = {"a.csv": ["-", "2+"], "b.csv": ["阴性", "阴性", "弱阳性", "++"]}
    pieces = [Piece(file, table_of(x=texts)["x"]) for file, texts in spellings.items()]
    assert merge(pieces).column.levels == ("-", "弱阳性", "2+")
