import pytest
from driver import retype
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest

from psobp_desktop.shell.probes import accent_pixels
from psobp_engine.model.bands import RiskBand, RiskBands
from psobp_engine.tables.reading import read_table


def open_tab(app, name):
    tabs = app.step("results").tabs
    tab = getattr(tabs, name)
    tabs.setCurrentWidget(tab)
    app.settle()
    return tab


def type_horizon(app, text):
    step = app.step("results")
    retype(step.tabs.horizon.box.lineEdit(), text)
    app.settle()
    return step


def test_a_split_shows_the_figures_of_each_level(trained):
    step = trained.step("results")
    step.split.choose("sex")
    trained.settle()
    levels = 2
    figures_a_level = 5 + 3  # the shorter horizon has no C index or slope of its own
    assert len(step.split_view.tables[0].sheet) == levels * figures_a_level


@pytest.mark.parametrize("name", ["accuracy", "calibration", "usefulness", "attributes"])
def test_a_tab_draws_its_curves(trained, name):
    assert max(map(accent_pixels, open_tab(trained, name).view.charts)) > 50


def test_a_tab_is_worked_out_only_when_it_is_seen(trained):
    assert not trained.step("results").tabs.people.view.tables
    assert open_tab(trained, "people").view.tables


def test_a_tab_is_worked_out_once(trained):
    first = open_tab(trained, "calibration").view.charts[0].chart
    type_horizon(trained, "7")
    type_horizon(trained, "10")
    assert open_tab(trained, "calibration").view.charts[0].chart is first


def test_a_typed_horizon_changes_the_evidence(trained):
    tab = open_tab(trained, "usefulness")
    before = tab.answer.text()
    type_horizon(trained, "7,5")
    assert tab.subject.horizon == 7.5
    assert tab.answer.text() != before


@pytest.mark.parametrize("text", ["99", "0", "-3", "soon", "nan", "inf"])
def test_a_horizon_beyond_the_data_is_refused(trained, text):
    step = type_horizon(trained, text)
    assert step.tabs.horizon.box.currentText() == "10"
    assert "can judge risks from" in step.notices.texts[0]


def test_an_arrow_key_moves_the_threshold(trained):
    tab = open_tab(trained, "usefulness")
    tab.threshold.setValue(30)
    QTest.keyClick(tab.threshold, Qt.Key.Key_Up)
    assert "31%" in tab.answer.text()
    assert tab.view.charts[0].item("threshold").value() == 31


def test_a_drag_is_answered_before_it_ends(trained):
    tab = open_tab(trained, "usefulness")
    tab.threshold.setValue(30)
    curve = tab.view.charts[0]
    height = curve.viewRect().center().y()

    def point(percent):
        return curve.mapFromScene(curve.plotItem.vb.mapViewToScene(QPointF(percent, height)))

    QTest.mouseMove(curve.viewport(), point(30))
    QTest.mousePress(curve.viewport(), Qt.MouseButton.LeftButton, pos=point(30))
    QTest.qWait(30)  # pyqtgraph drops moves that come too close together
    QTest.mouseMove(curve.viewport(), point(20))
    during = tab.threshold.value()
    QTest.mouseRelease(curve.viewport(), Qt.MouseButton.LeftButton, pos=point(20))
    assert during == pytest.approx(20, abs=1)


def test_the_threshold_becomes_one_band(trained):
    tab = open_tab(trained, "usefulness")
    for percent in (20, 30):
        tab.threshold.setValue(percent)
        tab.make_band.click()
        trained.settle()
    band = RiskBand(from_risk=0.3, name="To recall")
    assert trained.document.run.model.bands == RiskBands(horizon=10, bands=(band,))


def test_bands_of_another_horizon_are_left_alone(trained):
    bands = RiskBands(horizon=5, bands=(RiskBand(from_risk=0.1, name="Watch"),))
    trained.document.describe_model(trained.document.run.model.but(bands=bands))
    tab = open_tab(trained, "usefulness")
    tab.make_band.click()
    assert trained.document.run.model.bands == bands
    assert "5-year" in tab.notices.texts[0]


def test_held_out_forecasts_export_row_by_row(trained, tmp_path):
    trained.file = tmp_path / "held.csv"
    trained.step("results").export.click()
    trained.settle()
    assert len(read_table(trained.file)) == len(trained.document.run.held_out.rows)
