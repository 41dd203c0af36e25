from driver import retype

from psobp_desktop.data import words
from psobp_desktop.shell.probes import fill_in
from psobp_engine.tables.export import Sheet, save_sheet
from psobp_engine.tables.meaning import HISTORY, Meaning

# The columns' places in the `data` fixture.
WEIGHT = 3
ONSET_AGE = 7


def test_a_renamed_column_keeps_its_role(app, data):
    data.grid.select_column(ONSET_AGE)
    retype(data.panel.fields["name"], "onset")
    app.settle()
    assert app.document.cohort.roles.onset_age == "onset"


def test_every_meaning_that_is_not_worked_out_is_offered(data):
    assert set(words.meanings()) == set(Meaning) - {Meaning.EXAM_AGE, *HISTORY}
    assert data.panel.meaning.count() == len(words.meanings())


def test_a_chosen_meaning_replaces_the_proposed_one_until_it_is_undone(app, data):
    data.grid.select_column(WEIGHT)
    assert data.panel.meaning.value is Meaning.WEIGHT
    data.panel.meaning.choose(Meaning.NONE)
    assert app.document.table["体重"].setup.meaning is Meaning.NONE
    app.menu("Undo")
    assert app.document.table["体重"].setup.meaning is Meaning.WEIGHT
    assert data.panel.meaning.value is Meaning.WEIGHT


def alerts_after_training(app, v7):
    """Train, and enter a typical patient who has this value of v7."""
    app.train(reducer="none", epochs=3, folds=2)
    page = app.step("predict").page
    fill_in(page)
    page.form.fields["v7"].set_text(v7)
    return page.view.alerts.texts


def test_a_column_marked_as_systolic_pressure_raises_the_forms_alert(app, sample, tmp_path):
    names = [name.replace("systolic", "v7") for name in sample.names]
    rows = zip(*(column.cells.tolist() for column in sample.columns), strict=True)
    save_sheet(Sheet.of_rows(names, list(rows)), tmp_path / "coded.csv")
    app.open(tmp_path / "coded.csv")
    assert alerts_after_training(app, v7="141") == []

    data = app.step("data")
    data.grid.select_column(names.index("v7"))
    assert data.panel.meaning.value is Meaning.NONE
    data.panel.meaning.choose(Meaning.SYSTOLIC)
    app.settle()
    [alert] = alerts_after_training(app, v7="141")
    assert "at or above 140/90" in alert
