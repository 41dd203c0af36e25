"""The outcome as clinics write it, from the Data step's questions to the clinician's form."""

import numpy as np
import pandas as pd
import pytest
from driver import press, retype
from invent import simulated_follow_up

from psobp_desktop.shell.probes import fill_in

PEOPLE = 600


@pytest.fixture
def people():
    return pd.DataFrame(simulated_follow_up(PEOPLE, seed=3).columns)


@pytest.fixture
def open_table(app, tmp_path):
    def opened(frame):
        frame.to_csv(tmp_path / "clinic.csv", index=False)
        app.open(tmp_path / "clinic.csv")
        return app.step("data")

    return opened


def seen_every(years, people):
    visits = np.ceil((people["age_at_end"] - people["age_at_exam"]) / years)
    return people.assign(age_at_end=people["age_at_exam"] + years * visits)


def outcome_of(app):
    app.settle()
    return app.document.cohort.people.outcome


def test_a_clean_follow_up_is_asked_nothing_and_shows_its_totals(open_table, people):
    data = open_table(people)
    assert data.notices.texts == []
    assert data.study.details.isHidden()
    assert data.totals.text().startswith(f"{people['onset'].sum()} onsets in ")


def test_an_event_coded_1_and_2_is_one_question_whose_answer_can_be_undone(app, open_table, people):
    data = open_table(people.assign(onset=people["onset"] + 1))
    assert app.document.cohort is None
    assert "Which marks someone who had the onset?" in data.notices.texts[0]
    press(data.notices, "“2”")
    assert outcome_of(app).onsets == people["onset"].sum()
    assert data.study.details.onset_value.currentText() == "“2”"
    app.document.undo.undo()
    app.settle()
    assert app.document.cohort is None


def test_a_length_of_follow_up_without_a_unit_is_one_question(app, open_table, people):
    years = people["age_at_end"] - people["age_at_exam"]
    data = open_table(people.drop(columns="age_at_end").assign(time=(years * 365.25).round()))
    assert data.notices.texts == ["Is time in days, weeks, months or years?"]
    press(data.notices, "Days")
    assert outcome_of(app).wait == pytest.approx(years.to_numpy(), abs=0.002)


def test_a_length_of_time_chosen_as_the_age_is_put_right_with_one_click(app, open_table, people):
    years = people["age_at_end"] - people["age_at_exam"]
    data = open_table(people.assign(years_followed=years.round(2)))
    data.study.columns["onset_age"].choose("years_followed")
    app.settle()
    press(data.notices, "Use it as the length of follow-up")
    assert outcome_of(app).wait == pytest.approx(years.to_numpy(), abs=0.006)


def test_rounds_of_visits_are_announced_and_can_be_corrected(app, open_table, people):
    data = open_table(seen_every(4, people))
    assert "about 4 years apart" in data.notices.texts[0]
    assert outcome_of(app).between_visits.any()
    press(data.notices, "Change…")
    retype(data.study.details.visit_gap, "0")
    assert not outcome_of(app).between_visits.any()


def test_a_gap_that_is_no_number_is_refused_and_changes_nothing(app, open_table, people):
    data = open_table(people)
    data.study.show_details()
    retype(data.study.details.visit_gap, "often")
    assert app.document.roles.visit_gap is None
    assert data.study.details.visit_gap.text() == ""


def test_a_horizon_beyond_the_data_stops_training_with_the_times_allowed(app, open_table, people):
    data = open_table(people)
    data.study.show_details()
    retype(data.study.details.horizons, "5, 60")
    app.settle()
    assert app.document.cohort is None
    assert "Choose horizons from 0 to" in data.notices.texts[0]


def test_chosen_horizons_reach_the_form_and_outdate_an_earlier_run(app, open_table, people):
    data = open_table(people)
    app.train(epochs=20, folds=2)
    earlier = app.document.run
    data.study.show_details()
    retype(app.step("data").study.details.horizons, "3, 1")
    app.settle()
    assert app.document.is_stale(earlier)
    app.train(epochs=20, folds=2)
    page = app.step("predict").page
    fill_in(page)
    endings = [str(risk).partition("within ")[2] for risk in page.answer.risks]
    assert endings == ["1 year", "3 years"]
