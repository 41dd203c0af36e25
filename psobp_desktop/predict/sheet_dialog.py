"""Ask for the names at the top of a patient's sheet, then print it or save it."""

from collections.abc import Mapping, Sequence

from PySide6.QtGui import QTextDocument
from PySide6.QtWidgets import QFormLayout, QLineEdit, QWidget

from psobp_desktop.predict.printer_choice import ask_printer
from psobp_desktop.predict.sheet import sheet
from psobp_desktop.runtime.language import tr
from psobp_desktop.runtime.preferences import recall, remember
from psobp_desktop.widgets import dialogs, printing
from psobp_desktop.widgets.basics import button, label, row
from psobp_desktop.widgets.notice import Notices
from psobp_engine.model.answer import Answer
from psobp_engine.model.model import Model
from psobp_engine.runtime.messages import Refusal


class SheetDialog(dialogs.FormDialog):
    def __init__(
        self,
        parent: QWidget,
        model: Model,
        inputs: Mapping[str, str],
        answer: Answer,
        what_if: Sequence[str] = (),
    ) -> None:
        super().__init__(parent, tr("Print a sheet"), tr("Print…"))
        self._model = model
        self._inputs = inputs
        self._answer = answer
        self._what_if = what_if

        self.clinic = QLineEdit(recall("clinic"))
        self.patient = QLineEdit(placeholderText=tr("optional"))
        self.pdf = button(tr("Save as PDF…"), self._save)
        self.notices = Notices()

        form = QFormLayout()
        form.addRow(tr("Clinic"), self.clinic)
        form.addRow(tr("Patient"), self.patient)
        promise = label(tr("The patient's name is printed and never stored."), "muted")
        self.lay_out(form, row(promise, self.pdf), self.notices)
        first_blank = self.patient if self.clinic.text() else self.clinic
        first_blank.setFocus()

    def accept(self) -> None:
        """Print the sheet. The dialog stays open unless a printer takes it."""
        printer = ask_printer(self, self.notices)
        if printer is None:
            return
        if printing.paint(self._make_sheet(), printer, one_page=True):
            super().accept()
        else:
            self.notices.refuse(tr("The printer did not take the page. Save it as PDF instead."))

    def _save(self) -> None:
        # The folder may be named after the patient, so it is not remembered.
        path = dialogs.ask_save(
            self, tr("Save as PDF…"), stem="forecast", kinds={".pdf": "PDF"}, private=True
        )
        if path is None:
            return
        try:
            printing.save_pdf(self._make_sheet(), path, one_page=True)
        except Refusal as refusal:
            self.notices.refuse(refusal.message)
            return
        self.announce(tr("Saved {file}", file=path.name))
        super().accept()

    def _make_sheet(self) -> QTextDocument:
        """The clinic's name is kept for the next sheet."""
        clinic = self.clinic.text().strip()
        patient = self.patient.text().strip()
        remember("clinic", clinic)
        return sheet(self._model, self._inputs, self._answer, clinic, patient, self._what_if)
