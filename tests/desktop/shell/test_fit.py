"""The window and its dialogs fit small screens, and cut no words short."""

import pytest
from clipping import clipped, screens, scrolls_sideways
from PySide6.QtCore import QSize
from PySide6.QtWidgets import QApplication, QLineEdit

from psobp_desktop.document.step_name import StepName
from psobp_desktop.runtime.preferences import remember
from psobp_desktop.shell.probes import fill_in
from psobp_desktop.shell.window import Window
from psobp_desktop.widgets.basics import button, column, holder, label
from psobp_desktop.widgets.dialogs import FormDialog
from psobp_desktop.widgets.fitting import FRAME

# What a frame and a taskbar leave of each screen.
LAPTOP = QSize(1366, 690)
SMALL = QSize(1024, 660)
LAPTOP_AT_150_PERCENT = QSize(911, 440)
LAYOUT_TURNS = 12  # a new height climbs one layout at each turn of the event loop


@pytest.fixture(params=["en", "zh_CN"])
def language(app, request):
    remember("language", request.param)
    app.window.restyle()
    yield
    remember("language", "en")
    app.window.restyle()


def faults(app):
    """What is wrong with the present screen, at each size."""
    found = []
    for size in (LAPTOP, SMALL, LAPTOP_AT_150_PERCENT):
        app.window.resize(size)
        for _ in range(LAYOUT_TURNS):
            QApplication.processEvents()
        if app.window.size() != size:
            found.append((size.width(), "the window is larger"))
        if size != LAPTOP_AT_150_PERCENT and scrolls_sideways(app.window):
            found.append((size.width(), "it scrolls sideways"))
        found += [(size.width(), text) for text in clipped(app.window)]
    return found


def test_the_start_page_fits(app, language):
    assert faults(app) == []


def test_every_step_and_tab_fits(trained, language):
    found = {name: faults(trained) for name in screens(trained)}
    assert {name: each for name, each in found.items() if each} == {}


def test_a_table_of_visits_fits(app, visits, language):
    assert faults(app) == []


def test_the_clinicians_page_fits_empty_and_filled_in(app, form, language):
    assert faults(app) == []
    fill_in(app.window.page)
    assert faults(app) == []


def test_a_new_window_leaves_room_for_its_frame(app):
    window = Window()
    framed = window.size().grownBy(FRAME)
    assert framed.boundedTo(window.screen().availableSize()) == framed


@pytest.mark.parametrize("lines", [1, 200])
def test_a_dialog_keeps_its_buttons_on_the_screen(app, lines):
    dialog = FormDialog(app.window, "Title", "Do it")
    dialog.lay_out(*(label("A line") for _ in range(lines)))
    dialog.resize(3000, 3000)
    dialog.open()
    app.settle()
    framed = dialog.size().grownBy(FRAME)
    assert framed.boundedTo(dialog.screen().availableSize()) == framed
    assert dialog.ok.visibleRegion().boundingRect() == dialog.ok.rect()
    assert clipped(dialog) == []


def test_the_rail_of_a_narrow_window_has_its_words_in_tooltips(app, data):
    app.window.resize(SMALL)
    app.settle()
    step = app.window.workspace.rail.buttons[StepName.TRAINING]
    assert step.text() == ""
    assert "Training" in step.toolTip()


@pytest.mark.parametrize("make", [label, button, lambda text: QLineEdit(placeholderText=text)])
def test_words_without_room_are_noticed(app, make):
    words = "Far too many words for so little room"
    squeezed = make(words)
    squeezed.setFixedSize(60, 24)
    page = holder(column(squeezed))
    page.show()
    assert clipped(page) == [words]
