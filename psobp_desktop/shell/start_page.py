"""What shows with nothing open: a way in for the analyst, and one for the clinician."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QGridLayout, QLabel, QLayout, QPushButton, QWidget

from psobp_desktop.runtime.language import tr
from psobp_desktop.runtime.preferences import recent_files
from psobp_desktop.shell.actions import Actions
from psobp_desktop.widgets.basics import (
    STRETCH,
    Grow,
    button,
    card,
    column,
    label,
    row,
    scrolled,
    tip,
)
from psobp_desktop.widgets.icons import icon
from psobp_desktop.widgets.theme import colours
from psobp_engine.runtime.names import readable

_WIDTH = 840  # pixels; it fits a laptop's screen at 150%
_EMBLEM = QSize(32, 32)
_RECENT_COLUMNS = 2
_RECENT_NAME_WIDTH = 360  # pixels; the tooltip has the whole of a longer name


class StartPage(QWidget):
    def __init__(self, actions: Actions) -> None:
        super().__init__()
        self.open = button(
            tr("Open data or a project…"), actions.open.trigger, "primary", "folder-open"
        )
        self.sample = button(
            tr("Try the sample"), actions.open_sample.trigger, "link", "flask-conical"
        )
        tip(self.sample, tr("Invented people, for demonstration only"))
        self.import_query = button(
            actions.import_query.text(), actions.import_query.trigger, "link", "database"
        )
        self.check_model = button(
            actions.check_model.text(), actions.check_model.trigger, "link", "clipboard-check"
        )
        self.open_model = button(
            tr("Open a model…"), actions.open.trigger, "primary", "folder-open"
        )
        self.equation = button(
            actions.open_equation.text(), actions.open_equation.trigger, "link", "calculator"
        )
        self._lay_out(actions)
        self.setFocusProxy(self.open)

    def _lay_out(self, actions: Actions) -> None:
        purpose = tr("Predict the age at onset of hypertension from health-check records, offline.")
        body = column(
            column(label("PSO-BP Desktop", "huge"), label(purpose, "muted"), spacing=2),
            row(Grow(self._analyst_card()), Grow(self._clinician_card()), spacing=16),
            spacing=20,
        )
        recent = [path for path in recent_files() if path.is_file()]
        if recent:
            body.addLayout(_recent_links(recent, actions))
        centre = QWidget()
        centre.setLayout(body)
        centre.setFixedWidth(_WIDTH)
        # Twice the room below as above, which looks centred.
        page = column(STRETCH, row(STRETCH, centre, STRETCH), STRETCH, STRETCH, margin=12)
        self.setLayout(column(scrolled(page)))
        self.setMinimumWidth(page.minimumSize().width())

    def _analyst_card(self) -> QWidget:
        advice = tr(
            "Open or drop your check-up files, a table or a project. Train a model, and see how "
            "well it predicts."
        )
        contents = column(
            self._heading("network", tr("Build a model"), tr("For analysts and researchers")),
            label(advice),
            row(self.open, STRETCH),
            _links(self.sample, self.import_query, self.check_model),
            STRETCH,
            spacing=14,
        )
        return card(contents, margin=24)

    def _clinician_card(self) -> QWidget:
        advice = tr(
            "Open the model file that you were given. Fill in one patient's form, then read or "
            "print the forecast."
        )
        without_model = tr(
            "No data or model yet? This published equation gives a patient's risk of hypertension "
            "within 1, 2 and 4 years."
        )
        contents = column(
            self._heading("stethoscope", tr("Predict for a patient"), tr("For clinicians")),
            label(advice),
            row(self.open_model, STRETCH),
            column(_links(self.equation), label(without_model, "muted"), spacing=4),
            STRETCH,
            spacing=14,
        )
        return card(contents, margin=24)

    def _heading(self, icon_name: str, title: str, audience: str) -> QLayout:
        emblem = QLabel()
        emblem.setPixmap(icon(icon_name, colours().accent).pixmap(_EMBLEM))
        words = column(label(title, "title"), label(audience, "muted"), spacing=0)
        return row(emblem, Grow(words), spacing=12)


def _links(*links: QPushButton) -> QLayout:
    return column(*(row(link, STRETCH) for link in links), spacing=4)


def _recent_links(paths: list[Path], actions: Actions) -> QLayout:
    grid = QGridLayout()
    grid.setVerticalSpacing(2)
    for place, path in enumerate(paths):
        metrics = QLabel().fontMetrics()
        name = metrics.elidedText(
            readable(path.name), Qt.TextElideMode.ElideMiddle, _RECENT_NAME_WIDTH
        )
        link = button(name, partial(actions.open_file, path), "link", "file-text")
        tip(link, readable(str(path)))
        line, side = divmod(place, _RECENT_COLUMNS)
        grid.addWidget(link, line, side, Qt.AlignmentFlag.AlignLeft)
    return column(label(tr("Recent"), "heading"), grid, spacing=4)
