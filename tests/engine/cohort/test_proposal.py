import numpy as np
import pytest
from invent import CASES, cell_texts, table_of

from psobp_engine.cohort.proposal import propose_roles
from psobp_engine.cohort.review import review
from psobp_engine.cohort.roles import Roles
from psobp_engine.runtime.control import Control
from psobp_engine.tables.reading import read_table


def reviewed(table):
    return review(table, propose_roles(table), Control())


def test_framingham_is_proposed_as_a_follow_up(real_data):
    roles = propose_roles(read_table(real_data / "framingham_onset.csv"))
    assert roles == Roles(onset_age="age_at_end", event="onset", exam_age="age_at_exam")


@pytest.mark.parametrize(
    ("file", "rows", "onsets"),
    [
        ("control.csv", 400, 167),
        ("time_years.csv", 400, 167),
        ("time_months_header.csv", 400, 167),
        ("short_follow_up.csv", 1000, 104),
        ("diagnosed_at_exam.csv", 450, 254),
        ("labelled_event.sav", 100, 55),
        ("error_onset.xlsx", 100, 40),
        ("found_every_six_years.csv", 1500, 757),
    ],
)
def test_a_plain_table_is_ready_to_train_without_a_question(file, rows, onsets):
    result = reviewed(read_table(CASES / "outcomes" / file))
    assert result.obstacle is None
    assert result.questions == []
    assert len(result.cohort.people) == rows
    assert result.cohort.people.outcome.onsets == onsets


@pytest.mark.parametrize(
    ("file", "answer", "onsets"),
    [
        ("status_12_rare.csv", "“2”", 17),
        ("status_012_many.csv", "“1”", 167),
        ("status_censored.csv", "“0”", 167),
        ("yes_or_blank.csv", "“yes”", 344),
    ],
)
def test_an_unplain_event_column_needs_one_answer(file, answer, onsets):
    table = read_table(CASES / "outcomes" / file)
    asked = reviewed(table)
    assert asked.obstacle.code == "which_event"

    (chosen,) = (each for each in asked.event_question.answers if str(each.text) == answer)
    answered = review(table, asked.roles.but(event_coding=chosen.coding), Control())
    assert answered.obstacle is None
    assert len(answered.cohort.people) == len(table)
    assert answered.cohort.people.outcome.onsets == onsets


def test_of_two_later_dates_the_one_that_only_cases_have_is_the_onsets():
    columns = cell_texts(read_table(CASES / "outcomes" / "short_follow_up.csv"))
    is_case = np.array(columns["event"]) == "1"
    roles = propose_roles(table_of(columns, found=np.where(is_case, columns["end_date"], "")))
    assert roles == Roles(
        onset_age="found", last_age="end_date", event="event", exam_date="exam_date"
    )
