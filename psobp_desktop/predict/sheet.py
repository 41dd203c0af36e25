"""One A4 sheet for one patient, in black and grey."""

import datetime
from collections.abc import Mapping

from PySide6.QtGui import QTextDocument
from PySide6.QtWidgets import QFormLayout, QLineEdit, QWidget

from psobp_desktop.predict.curve import OnsetCurve
from psobp_desktop.runtime.language import say, tr
from psobp_desktop.runtime.preferences import recall, remember
from psobp_desktop.widgets import dialogs, printing
from psobp_desktop.widgets.basics import button, label, row
from psobp_desktop.widgets.notice import Notices
from psobp_desktop.widgets.pictures import printed
from psobp_desktop.widgets.printing import paragraphs, table, tag
from psobp_desktop.widgets.theme import PAPER
from psobp_engine.model import wording
from psobp_engine.model.answer import Answer
from psobp_engine.model.model import Model
from psobp_engine.runtime.messages import Refusal


def sheet(
    model: Model, inputs: Mapping[str, str], answer: Answer, clinic: str, patient: str
) -> QTextDocument:
    curve = OnsetCurve(model, PAPER)
    curve.show_answer(answer)
    pairs = [part for pair in inputs.items() for part in pair]
    moves = [f"{say(name)} {move}" for name, move in answer.drivers[:6]]
    parts = [
        tag("h1", clinic or tr("Onset forecast")),
        table(
            [
                [
                    tr("Patient: {name}", name=patient or "_" * 24),
                    tr("Date: {date}", date=datetime.date.today().isoformat()),
                ]
            ]
        ),
        "<hr>",
        paragraphs([*wording.warnings(model), *answer.alerts], "strong"),
        tag("h2", wording.heading(model)),
        tag("p", answer.headline or "", "huge"),
        paragraphs([answer.spread or "", *answer.risks]),
        f"<p><img src='curve' width='{printing.WIDTH - 10}' height='250'></p>",
        paragraphs(
            [f"{say(answer.drivers_title or '')}: {'; '.join(moves)}"] if moves else [], "small"
        ),
        tag("h2", tr("Based on")),
        table(pairs[at : at + 4] for at in range(0, len(pairs), 4)),
        paragraphs(answer.assumed, "small"),
        tag("h2", tr("Limits")),
        paragraphs([*model.study.limits, *wording.about(model)], "small"),
        tag("p", wording.NO_DIAGNOSIS, "strong"),
        "<br><br>",
        table(
            [
                [
                    tr("Clinician's signature: {line}", line="_" * 30),
                    tr("Model {id}, trained {date}", id=model.id, date=model.date),
                ]
            ]
        ),
    ]
    return printing.document("".join(parts), {"curve": printed(curve, printing.WIDTH - 10, 250)})


class SheetDialog(dialogs.FormDialog):
    def __init__(
        self, parent: QWidget, model: Model, inputs: Mapping[str, str], answer: Answer
    ) -> None:
        super().__init__(parent, tr("Print a sheet"), tr("Print…"))
        self._content = model, inputs, answer
        self.clinic, self.patient = (
            QLineEdit(recall("clinic")),
            QLineEdit(placeholderText=tr("optional")),
        )
        self.pdf, self.notices, form = (
            button(tr("Save as PDF…"), self._save),
            Notices(),
            QFormLayout(),
        )
        form.addRow(tr("Clinic"), self.clinic)
        form.addRow(tr("Patient"), self.patient)
        self.lay_out(
            form,
            row(label(tr("The patient's name is printed and never stored."), "muted"), self.pdf),
            self.notices,
        )
        (self.patient if self.clinic.text() else self.clinic).setFocus()

    def accept(self) -> None:
        from PySide6.QtPrintSupport import QPrintDialog, QPrinter

        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setPageLayout(printing.a4())
        if QPrintDialog(printer, self).exec():
            if printing.paint(self._sheet(), printer, one_page=True):
                super().accept()
            else:
                self.notices.refuse(
                    tr("The printer did not take the page. Save it as PDF instead.")
                )

    def _sheet(self) -> QTextDocument:
        remember("clinic", self.clinic.text().strip())
        return sheet(*self._content, self.clinic.text().strip(), self.patient.text().strip())

    def _save(self) -> None:
        # The folder may be named after the patient, so it is not remembered.
        if path := dialogs.ask_save(
            self, tr("Save as PDF…"), "forecast", {".pdf": "PDF"}, private=True
        ):
            try:
                printing.save_pdf(self._sheet(), path, one_page=True)
                self.announce(tr("Saved {file}", file=path.name))
                super().accept()
            except Refusal as refusal:
                self.notices.refuse(refusal.message)
