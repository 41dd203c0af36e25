import pytest
from invent import CASES, cases_columns, run_on, table_of

from psobp_desktop.predict.page import PredictPage
from psobp_engine.storage.model_file import save_model

VISITS = CASES / "visits"
YEARS = [f"year_{year}.csv" for year in range(2018, 2022)]
SHAPES = [["long.csv"], ["wide.csv"], ["items_people.csv", "items_results.csv"], YEARS]


@pytest.mark.parametrize("names", SHAPES)
def test_every_shape_of_visits_opens_as_the_same_people(app, names):
    app.file = [VISITS / name for name in names]
    app.menu("Open…")
    headline = app.step("data").account.text()
    assert headline.endswith("10 were healthy at the first visit and came back; 6 had the onset.")


def test_several_files_can_be_dropped(app):
    app.drop(*(VISITS / name for name in YEARS))
    assert app.document.review.cohort.visits.flow.included == 10


def test_several_files_can_be_given_at_launch(app):
    app.window.start([VISITS / name for name in YEARS])
    app.settle()
    assert app.document.review.cohort.visits.flow.included == 10


def test_files_that_do_not_combine_say_why(app, tmp_path):
    (tmp_path / "prices.csv").write_text("fruit,price\npear,3\nplum,4\n", "utf-8")
    app.drop(VISITS / "long.csv", tmp_path / "prices.csv")
    assert "prices.csv" in app.window.notices.texts[0]


def test_a_model_is_not_opened_together_with_tables(app, follow_up_run, tmp_path):
    save_model(follow_up_run.model, tmp_path / "m.psobp")
    app.drop(VISITS / "long.csv", tmp_path / "m.psobp")
    assert "Open m.psobp by itself" in app.window.notices.texts[0]


def test_import_options_are_off_for_several_files_and_say_why(app):
    app.drop(*(VISITS / name for name in YEARS))
    options = app.step("data").import_options
    assert not options.isEnabled()
    assert "several files" in options.toolTip()


def test_import_options_keep_a_reshaped_table_in_shape(app):
    app.open(VISITS / "wide.csv")
    app.step("data").import_options.click()
    app.settle()
    app.dialog.ok.click()
    app.settle()
    assert app.document.review.cohort.visits.flow.included == 10


def test_a_bad_file_leaves_the_open_project_alone(app, data, tmp_path):
    (tmp_path / "empty.csv").touch()
    app.open(tmp_path / "empty.csv")
    assert app.window.notices.texts == ["empty.csv is empty."]
    assert len(app.document.table) == 60


@pytest.mark.parametrize(("folds", "reason"), [(0, "not been validated"), (5, "same answer")])
def test_a_model_without_skill_is_refused_with_the_reason(app, tmp_path, folds, reason):
    columns = cases_columns()
    unrelated_onsets = columns["onset_age"][::-1]
    run = run_on(table_of(columns, onset_age=unrelated_onsets), folds=folds)
    save_model(run.model, tmp_path / "m.psobp")
    assert not isinstance(app.open(tmp_path / "m.psobp"), PredictPage)
    assert reason in app.window.notices.texts[0]
