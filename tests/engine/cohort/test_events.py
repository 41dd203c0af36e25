import pytest
from invent import table_of

from psobp_engine.cohort.events import carries_over, read_event_column
from psobp_engine.cohort.questions import event_question
from psobp_engine.cohort.roles import EventCoding
from psobp_engine.runtime.messages import Refusal


def column_of(cells, header="event"):
    return table_of({header: cells})[header]


def read(cells, onset=None, header="event"):
    stated = EventCoding(onset=onset) if onset else None
    return read_event_column(column_of(cells, header), stated)


@pytest.mark.parametrize(
    ("onset", "none"),
    [(1, 0), ("1.0", "0.0"), ("TRUE", "FALSE"), ("是", "否"), ("Hypertensive", "Normotensive")],
)
def test_a_plain_coding_needs_no_question(onset, none):
    events = read([onset, none, none])
    assert events.values.tolist() == [1, 0, 0]
    assert events.notices == []


UNPLAIN = [
    ("event", ["2", "1", "1"]),
    ("event", ["1", "2", "2"]),
    ("event", ["1", "0", "2"]),
    ("event", ["1", "0", "9"]),
    ("event", ["yes", "no", "yse"]),
    ("event", ["是", "", ""]),
    ("event", ["+", "-", "-"]),
    ("event", ["HTN", "Normal", "Died"]),
    ("event", ["yes", "no", "", ""]),
    ("censored", ["0", "1", "1"]),
    ("censored", ["", "1", "1"]),
    ("htn_free", ["0", "1", "1"]),
    ("status (0=event)", ["0", "1", "1"]),
]


@pytest.mark.parametrize(("header", "cells"), UNPLAIN)
def test_any_other_coding_is_asked_about(header, cells):
    with pytest.raises(Refusal, match="Which marks someone who had the onset"):
        read(cells, header=header)


@pytest.mark.parametrize(("header", "cells"), UNPLAIN)
def test_the_answer_leaves_no_row_unread(header, cells):
    onset, *others = read(cells, (cells[0],), header).values.tolist()
    assert onset == 1
    assert set(others) == {0}


@pytest.mark.parametrize(("header", "cells"), UNPLAIN)
def test_every_offered_answer_settles_the_question(header, cells):
    column = column_of(cells, header)
    for answer in event_question(column).answers:
        assert read_event_column(column, answer.coding).coding == answer.coding


def test_a_stated_coding_is_said_back():
    (notice,) = read([2, 1, 0], ("2",)).notices
    assert str(notice) == "In event, an onset is marked by “2”, and none by “0”, “1”."


def test_naming_yes_covers_its_other_spellings():
    assert read(["yes", "Y", "no"], ("yes",)).values.tolist() == [1, 1, 0]


@pytest.mark.parametrize("unknown", ["", "unknown", "#VALUE!"])
def test_a_rare_gap_is_neither_onset_nor_none(unknown):
    assert read([1, 0, 0, unknown]).values[-1] not in (0, 1)


def test_a_value_that_the_column_lacks_is_refused():
    with pytest.raises(Refusal, match="never holds “3”"):
        read([1, 2], ("3",))


@pytest.mark.parametrize(
    ("cells", "carries"),
    [([0, 1, 2], True), ([0, 1], True), ([1, 2], False), ([0, 1, 3], False), ([0, 2], False)],
)
def test_a_coding_carries_over_only_to_a_column_coded_alike(cells, carries):
    coding = EventCoding(onset=("1",), none=("0", "2"))
    assert carries_over(coding, column_of(cells)) is carries
