import pytest

from psobp_desktop.results.save_dialog import SaveDialog
from psobp_engine.model.bands import RiskBand, RiskBands
from psobp_engine.storage.model_file import load_model


def open_dialog(app):
    dialog = SaveDialog(app.window, app.document, app.document.run.model)
    dialog.open()
    return dialog


def add_band(dialog, percent, name, follow_up=""):
    dialog.bands.add.click()
    row = dialog.bands.rows[-1]
    row.start.setValue(percent)
    row.name.setText(name)
    row.follow_up.setPlainText(follow_up)


def save(app, dialog):
    dialog.ok.click()
    app.settle()
    return load_model(app.file)


@pytest.fixture
def dialog(trained, tmp_path):
    trained.file = tmp_path / "m.psobp"
    return open_dialog(trained)


def test_no_band_is_invented(app, dialog):
    dialog.bands.add.click()
    assert save(app, dialog).bands is None


def test_bands_are_saved_in_rising_order_and_shown_again(app, dialog):
    add_band(dialog, 20, "High", "Return in 3 months")
    add_band(dialog, 0, "Low")
    dialog.bands.horizon.select(5)
    low = RiskBand(from_risk=0, name="Low")
    high = RiskBand(from_risk=0.2, name="High", follow_up="Return in 3 months")
    expected = RiskBands(horizon=5, bands=(low, high))
    assert save(app, dialog).bands == expected
    assert open_dialog(app).bands.bands() == expected


def test_a_removed_band_is_not_saved(app, dialog):
    add_band(dialog, 20, "High")
    dialog.bands.rows[0].remove.click()
    assert save(app, dialog).bands is None


@pytest.mark.parametrize(
    ("percent", "name", "complaint"),
    [(10, "High", "start at 10%"), (30, "Raised", "called “Raised”"), (30, " ", "from 30%")],
)
def test_bands_that_cannot_be_told_apart_are_refused(app, dialog, percent, name, complaint):
    add_band(dialog, 10, "Raised")
    add_band(dialog, percent, name)
    dialog.ok.click()
    assert complaint in dialog.problems.texts[0]
    assert not app.file.exists()


def test_a_level_s_name_is_saved_and_shown_again(app, dialog):
    dialog.levels.fields["sex"]["female"].setText("Woman")
    model = save(app, dialog)
    assert model.attributes[model.names.index("sex")].level_titles == (("female", "Woman"),)
    assert open_dialog(app).levels.fields["sex"]["female"].text() == "Woman"


def test_two_levels_cannot_share_a_name(app, dialog):
    for field in dialog.levels.fields["sex"].values():
        field.setText("Person")
    dialog.ok.click()
    assert "called “Person”" in dialog.problems.texts[0]


def test_many_bands_still_fit_a_small_screen(dialog):
    for percent in range(12):
        add_band(dialog, percent, str(percent))
    assert dialog.sizeHint().height() < 640
