import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from psobp_engine.settings.settings import PRESETS


def type_over(field, text):
    field.selectAll()
    QTest.keyClicks(field, text)


def test_a_bad_setting_is_kept_as_typed_and_blocks_start_until_it_is_mended(trained):
    step = trained.step("training")
    momentum = step.panel.groups["basics"].editors["momentum"]
    type_over(momentum, "1.9")
    assert momentum.text() == "1.9"
    assert not step.start.isEnabled()
    assert "from 0 to 0.999" in step.start.toolTip()

    type_over(momentum, "0,001")
    assert trained.document.settings.momentum == 0.001
    assert step.start.isEnabled()


def test_a_changed_setting_can_be_reset_to_the_preset(trained):
    step = trained.step("training")
    rows = step.panel.groups["basics"]
    type_over(rows.editors["momentum"], "0.5")
    assert rows.resets["momentum"].isVisible()
    rows.resets["momentum"].click()
    assert rows.editors["momentum"].text() == "0.9"
    assert step.start.isEnabled()


def test_an_unstable_swarm_is_pointed_out(trained):
    step = trained.step("training")
    trained.set(inertia=0.95)
    assert "unstable" in step.panel.stability.text()


@pytest.fixture
def panel(trained):
    return trained.step("training").panel


def test_a_slider_sets_the_value_and_replaces_a_refused_entry(trained, panel):
    rows = panel.groups["basics"]
    type_over(rows.editors["learning_rate"], "x")
    QTest.keyClick(rows.sliders["learning_rate"], Qt.Key.Key_Right)
    assert trained.document.settings.learning_rate == 0.004
    assert rows.editors["learning_rate"].text() == "0.004"
    assert not rows.errors


def test_a_slider_neither_rounds_nor_clamps_a_typed_value(trained, panel):
    rows = panel.groups["basics"]
    type_over(rows.editors["hidden"], "200")
    type_over(rows.editors["inertia"], "0.61234")
    assert rows.sliders["hidden"].value() == rows.sliders["hidden"].maximum()
    assert trained.document.settings.hidden == 200
    assert trained.document.settings.inertia == 0.61234


def test_the_left_end_of_the_epochs_slider_is_automatic(trained, panel):
    trained.set(epochs=50)
    QTest.keyClick(panel.groups["basics"].sliders["epochs"], Qt.Key.Key_Home)
    assert trained.document.settings.epochs is None


def test_the_wheel_does_not_move_a_slider(trained, panel):
    before = trained.document.settings
    wheel = QWheelEvent(
        QPointF(),
        QPointF(),
        QPoint(),
        QPoint(0, 120),
        Qt.MouseButton.NoButton,
        Qt.KeyboardModifier.NoModifier,
        Qt.ScrollPhase.NoScrollPhase,
        False,
    )
    QApplication.sendEvent(panel.groups["basics"].sliders["momentum"], wheel)
    assert trained.document.settings == before


def test_an_edited_preset_says_so_until_it_is_chosen_again(trained, panel):
    trained.set(hidden=3)
    assert panel.preset.currentText() == "Recommended, edited"
    panel.preset.choose("recommended")
    assert panel.preset.currentText() == "Recommended"


@pytest.mark.parametrize("reducer", ["genetic", "johnson"])
def test_a_chosen_reducer_outlasts_changes_of_preset(trained, panel, reducer):
    trained.set(reducer=reducer)
    panel.preset.choose("paper")
    panel.preset.choose("recommended")
    assert trained.document.settings.reducer == reducer


def test_a_reducer_that_nobody_chose_follows_the_preset(trained, panel):
    panel.preset.choose("paper")
    assert trained.document.settings == PRESETS["paper"]


def test_a_group_unfolded_late_shows_the_present_settings_and_reports_errors(app):
    app.open()
    panel = app.step("training").panel
    app.set(folds=7)
    panel.folds["validation"].click()
    field = panel.groups["validation"].editors["folds"]
    assert field.isVisible()
    assert field.text() == "7"
    type_over(field, "-1")
    QTest.keyClick(field, Qt.Key.Key_Return)
    assert panel.error.text()


def test_tab_goes_from_a_fold_through_its_fields_to_the_next_fold(app):
    app.open()
    panel = app.step("training").panel
    panel.folds["swarm"].click()
    panel.folds["swarm"].setFocus()
    rows = panel.groups["swarm"]
    visited = []
    QTest.keyClick(app.window.focusWidget(), Qt.Key.Key_Tab)
    while rows.isAncestorOf(app.window.focusWidget()):
        visited.append(app.window.focusWidget())
        QTest.keyClick(app.window.focusWidget(), Qt.Key.Key_Tab)
    editors = [each for each in visited if each not in rows.sliders.values()]
    assert editors == list(rows.editors.values())
    assert app.window.focusWidget() is panel.folds["network"]
