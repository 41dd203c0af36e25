"""What shows with nothing open."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from psobp_desktop.runtime.language import tr
from psobp_desktop.runtime.preferences import recent_files
from psobp_desktop.shell.recovery import offer_recovery
from psobp_desktop.widgets.basics import STRETCH, button, card, column, label, row, tip
from psobp_desktop.widgets.notice import Notices

if TYPE_CHECKING:
    from psobp_desktop.shell.window import Window


class StartPage(QWidget):
    def __init__(self, window: "Window") -> None:
        super().__init__()
        self.notices = Notices()
        self.sample = button(tr("Try the sample"), window.open_sample)
        opener = button(tr("Open…"), window.choose_file, style="primary")
        body = column(
            label("PSO-BP Desktop", "huge"),
            label(
                tr("Predict the age at onset of hypertension from health-check records, offline."),
                "muted",
            ),
            self.notices,
            row(
                opener,
                self.sample,
                button(tr("Import from a database…"), window.import_query),
                STRETCH,
            ),
            label(
                tr(
                    "Open or drop a table or a project to train a model, or a model file to "
                    "predict for one patient. The sample's people are invented."
                ),
                "muted",
            ),
            spacing=16,
        )
        if recent := [path for path in recent_files() if path.is_file()]:
            links = column(label(tr("Recent"), "heading"), spacing=2)
            for path in recent:
                link = button(path.name, partial(window.open, path), style="link")
                tip(link, str(path))
                links.addWidget(link, alignment=Qt.AlignmentFlag.AlignLeft)
            body.addLayout(links)
        frame = card(body, margin=40)
        frame.setFixedWidth(680)
        self.setLayout(column(STRETCH, row(STRETCH, frame, STRETCH), STRETCH, STRETCH))
        self.setFocusProxy(opener)
        offer_recovery(self.notices, window.recover)
