from xml.etree import ElementTree

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from psobp_desktop.shell.probes import accent_pixels
from psobp_desktop.widgets import theme
from psobp_desktop.widgets.flow_view import FlowView
from psobp_desktop.widgets.legend import LegendStrip
from psobp_desktop.widgets.pictures import drawing_of, save_drawing
from psobp_desktop.widgets.section_view import SectionView
from psobp_engine.reports.parts import (
    Chart,
    FlowDiagram,
    FlowStage,
    Ink,
    Mark,
    Paragraph,
    Section,
    Series,
    Tabulation,
)

X = np.arange(4.0)
INCHES_A_METRE = 39.37
SECTION = Section(
    "Everything",
    (
        Paragraph(("<b>One.</b>", "Two.")),
        Tabulation("Figures", ("=name", "n"), (("@SUM(A1)", "12"), ("a\tb", "-0.5"))),
        *(
            Chart(mark.name, "x", "y", (Series(mark, X, X, Ink.MAIN, "<i>", X - 1, X + 1),))
            for mark in Mark
        ),
        FlowDiagram("Flow", (FlowStage("100 people", ("10 left",)), FlowStage("90 people"))),
    ),
)


@pytest.fixture(params=["light", "dark"])
def view(app, request):
    theme.apply(request.param)
    view = SectionView()
    view.show_section(SECTION)
    view.resize(1100, 1000)
    view.show()
    app.settle()
    yield view
    view.hide()
    view.deleteLater()
    theme.apply("light")


def test_a_line_is_drawn(view):
    assert accent_pixels(view.charts[0]) > 50


def test_a_legend_lies_below_the_curves(view):
    chart = view.charts[0]
    (legend,) = [item for item in chart.scene().items() if isinstance(item, LegendStrip)]
    assert legend.sceneBoundingRect().top() > chart.plotItem.vb.sceneBoundingRect().bottom()


def test_charts_wrap_in_a_narrow_window(app, view):
    assert view.charts[2].y() == view.charts[0].y()
    view.resize(760, 1400)
    app.settle()
    assert view.charts[2].y() > view.charts[0].y()


def test_a_table_copies_with_its_headings_and_no_formula(view):
    QTest.keyClick(view.tables[0], Qt.Key.Key_C, Qt.KeyboardModifier.ControlModifier)
    assert QApplication.clipboard().text() == "'=name\tn\n'@SUM(A1)\t12\n\"a\tb\"\t-0.5\n"


def test_a_chart_exports_for_print_on_white(view, tmp_path):
    save_drawing(drawing_of(view.charts[0]), tmp_path / "a.png")
    image = QImage(str(tmp_path / "a.png"))
    assert round(image.dotsPerMeterX() / INCHES_A_METRE) == 600
    assert image.pixelColor(0, 0).name() == "#ffffff"


def test_an_export_has_dark_text_and_leaves_the_screen_alone(view, tmp_path):
    before = view.charts[0].grab().toImage()
    save_drawing(drawing_of(view.charts[0]), tmp_path / "a.svg")
    assert theme.DARK.text not in (tmp_path / "a.svg").read_text("utf-8")
    assert view.charts[0].grab().toImage() == before


def test_the_flow_diagram_exports(view, tmp_path):
    save_drawing(view.findChild(FlowView).drawing(), tmp_path / "a.svg")
    assert "10 left" in ElementTree.parse(tmp_path / "a.svg").getroot().itertext()
