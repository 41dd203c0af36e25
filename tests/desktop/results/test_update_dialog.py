import pytest
from driver import press
from invent import cases_columns, table_of

from psobp_engine.storage.model_file import load_model, save_model
from psobp_engine.tables.export import Sheet, save_sheet


@pytest.fixture
def dialog(app, cases_run, tmp_path):
    """Opened from the start page, with old.psobp chosen."""
    save_model(cases_run.model, tmp_path / "old.psobp")
    press(app.window, "Check a model on new data…")
    app.file = tmp_path / "old.psobp"
    press(app.dialog, "Choose a model…")
    return app.dialog


def choose_data(app, path, columns):
    save_sheet(Sheet.of_table(table_of(columns)), path)
    app.file = path
    press(app.dialog, "Choose new data…")
    app.settle()


def test_the_saved_update_names_its_parent(app, dialog, cases_run, tmp_path):
    choose_data(app, tmp_path / "new.csv", cases_columns(200, seed=1))
    app.file = tmp_path / "new.psobp"
    dialog.ok.click()
    assert load_model(app.file).parent == cases_run.model.id


def test_the_old_file_cannot_be_saved_over(app, dialog, cases_run, tmp_path):
    choose_data(app, tmp_path / "new.csv", cases_columns(200, seed=1))
    app.file = tmp_path / "old.psobp"
    dialog.ok.click()
    assert "is an input" in dialog.notices.texts[0]
    assert load_model(app.file).id == cases_run.model.id


def test_data_without_an_outcome_leave_nothing_to_save(app, dialog, tmp_path):
    columns = cases_columns(200, seed=1)
    del columns["onset_age"]
    choose_data(app, tmp_path / "new.csv", columns)
    assert "onset_age" in dialog.notices.texts[0]
    assert not dialog.ok.isEnabled()
