from itertools import combinations

import pytest
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from psobp_desktop.widgets.plot import Plot

SETTLING_MS = 100  # a scene asks for its repaint over several turns of the event loop


@pytest.fixture
def plot(app):
    plot = Plot("A title that is much too long for so narrow a plot as this one", "x", "y")
    plot.resize(280, 300)
    plot.show()
    yield plot
    plot.close()
    plot.deleteLater()


def picture(plot):
    for _ in range(3):
        plot.grab()
        QApplication.processEvents()
    return plot.grab().toImage()


def draw(plot, *names):
    for position, name in enumerate(names):
        plot.line(name, [0, 10], [position, 5], "red", name)
    return picture(plot)


def test_an_empty_plot_shows_its_sentence(plot):
    before = picture(plot)
    plot.say_when_empty("Errors will appear here.")
    assert picture(plot) != before


def test_a_cleared_plot_looks_as_it_did_at_first(plot):
    before = picture(plot)
    draw(plot, "Training")
    plot.remove()
    assert picture(plot) == before


def test_a_line_without_points_leaves_a_plot_empty(plot):
    plot.line("line", [], [], "red")
    assert plot.is_empty


def test_a_long_legend_stays_between_the_curves_and_the_edge(plot):
    draw(plot, "Training", "Held out", "The run before", "A very long name " * 4)
    curves = plot.plotItem.vb.sceneBoundingRect()
    for area in map(plot.legend.mapRectToScene, plot.legend.name_areas):
        assert area.top() > curves.bottom()
        assert plot.rect().contains(area.toRect())


def test_a_long_title_leaves_the_axes_in_view(plot):
    draw(plot, "Training")
    assert plot.plotItem.vb.sceneBoundingRect().right() < plot.width()


def test_labels_of_marks_cover_neither_curves_nor_each_other(plot):
    for name in ("Exam", "Last healthy", "Found", "From the swarm", "Kept"):
        plot.mark(name, 9, name)
    draw(plot, "Training")
    areas = [plot.mark_labels.mapRectToScene(label.area) for label in plot.mark_labels.labels]
    assert len(areas) == 5
    assert not any(one.intersects(other) for one, other in combinations(areas, 2))
    assert max(area.bottom() for area in areas) <= plot.plotItem.vb.sceneBoundingRect().top()


def test_a_label_follows_its_mark(plot):
    draw(plot, "Training")
    plot.mark("cut", 2, "{value:.1f}")
    plot.mark("cut", 7)
    assert plot.mark_labels.labels[0].text == "7.0"


def test_the_read_out_comes_and_goes_with_the_pointer(plot):
    before = draw(plot, "Training")
    place = QPointF(150, 120)
    no_button = Qt.MouseButton.NoButton
    move = QMouseEvent(QEvent.Type.MouseMove, place, place, no_button, no_button, Qt.NoModifier)
    QApplication.sendEvent(plot.viewport(), move)
    assert picture(plot) != before
    QApplication.sendEvent(plot, QEvent(QEvent.Type.Leave))
    assert picture(plot) == before


def test_the_read_out_is_of_the_nearest_point(plot):
    draw(plot, "Training")
    assert plot.reading_at(8.3) == "x: 10\nTraining: 5"


def test_the_read_out_undoes_a_log_scale(plot):
    plot.set_log(True)
    assert plot.coordinates_of(QPointF(3, 2)) == "x: 3\ny: 100"


def test_a_long_vertical_title_is_broken_and_keeps_its_words(plot):
    plot.resize(280, 160)
    plot.name_axes("", "Age", "Have had the onset, %")
    draw(plot, "Training")
    assert plot.getAxis("left").labelText == "Have had the<br>onset, %"


def on_screen(plot):
    """What the window shows by itself. `grab` would paint it afresh."""
    QTest.qWait(SETTLING_MS)
    return plot.screen().grabWindow(plot.winId()).toImage()


def test_a_first_line_replaces_the_sentence_on_the_screen(plot):
    assert QTest.qWaitForWindowExposed(plot)
    plot.scene().update()
    sentence = on_screen(plot)
    plot.line("line", [0, 10], [0, 5], "red")
    assert on_screen(plot) != sentence
