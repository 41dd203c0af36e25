"""What shows with nothing open."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QVBoxLayout, QWidget

from psobp_desktop.runtime.language import tr
from psobp_desktop.runtime.preferences import recent_files
from psobp_desktop.shell.actions import Actions
from psobp_desktop.widgets.basics import STRETCH, button, card, column, label, row, tip
from psobp_engine.runtime.names import readable


class StartPage(QWidget):
    def __init__(self, actions: Actions) -> None:
        super().__init__()
        self.open = button(actions.open.text(), actions.open.trigger, style="primary")
        self.sample = button(tr("Try the sample"), actions.open_sample.trigger)
        self.import_query = button(actions.import_query.text(), actions.import_query.trigger)
        self.equation = button(actions.open_equation.text(), actions.open_equation.trigger)
        self.check_model = button(actions.check_model.text(), actions.check_model.trigger)
        without_data = tr(
            "No data or model yet? This published equation gives a patient's risk of hypertension "
            "within 1, 2 and 4 years."
        )
        purpose = tr("Predict the age at onset of hypertension from health-check records, offline.")
        advice = tr(
            "Open or drop your check-up files, a table or a project to train a model, or a model "
            "file to predict for one patient. The sample holds the check-ups of invented "
            "people."
        )
        body = column(
            label("PSO-BP Desktop", "huge"),
            label(purpose, "muted"),
            row(self.open, self.sample, self.import_query, STRETCH),
            label(advice, "muted"),
            row(self.equation, STRETCH),
            label(without_data, "muted"),
            row(self.check_model, STRETCH),
            spacing=16,
        )
        recent = [path for path in recent_files() if path.is_file()]
        if recent:
            body.addLayout(_recent_links(recent, actions))
        frame = card(body, margin=40)
        frame.setFixedWidth(680)
        # Twice the room below as above, which looks centred.
        self.setLayout(column(STRETCH, row(STRETCH, frame, STRETCH), STRETCH, STRETCH))
        self.setFocusProxy(self.open)


def _recent_links(paths: list[Path], actions: Actions) -> QVBoxLayout:
    links = column(label(tr("Recent"), "heading"), spacing=2)
    for path in paths:
        link = button(readable(path.name), partial(actions.open_file, path), style="link")
        tip(link, readable(str(path)))
        links.addWidget(link, alignment=Qt.AlignmentFlag.AlignLeft)
    return links
