"""Print one sheet for each of some people on a recall list, to a printer or into one PDF."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QBuffer, QTimer
from PySide6.QtGui import QPagedPaintDevice, QPainter, QPdfWriter, QTextDocument
from PySide6.QtWidgets import QFormLayout, QLineEdit, QProgressBar, QWidget

from psobp_desktop.predict.form import PatientForm
from psobp_desktop.predict.printer_choice import ask_printer
from psobp_desktop.predict.sheet import sheet
from psobp_desktop.runtime.jobs import JobName, Jobs
from psobp_desktop.runtime.language import say, tr
from psobp_desktop.runtime.preferences import recall, remember
from psobp_desktop.widgets import dialogs, printing
from psobp_desktop.widgets.basics import Grow, button, label, row
from psobp_desktop.widgets.notice import Notices
from psobp_engine.model.answer import answers
from psobp_engine.model.model import Model
from psobp_engine.model.recall_list import RecallList
from psobp_engine.model.row_entries import history_entries, row_entries
from psobp_engine.runtime.files import write_bytes
from psobp_engine.runtime.messages import Message


class ManySheetsDialog(dialogs.FormDialog):
    """Plots can be drawn only on the window's thread, so it draws one sheet between events."""

    def __init__(
        self, parent: QWidget, model: Model, people: RecallList, rows: Sequence[int], left_out: int
    ) -> None:
        """`left_out` counts the chosen people who have no answer to print."""
        super().__init__(parent, tr("Print sheets"), tr("Print…"))
        self._model = model
        self._people = people
        self._rows = rows
        self._form = PatientForm(model)  # never shown: it words the values as for one patient
        self._form.setParent(self)
        self._form.hide()
        self._jobs = Jobs(self)
        self._painter = QPainter()
        self._device: QPagedPaintDevice | None = None
        self._when_drawn: Callable[[], object] = super().accept
        self._when_cancelled: Callable[[], object] | None = None
        self._timer = QTimer(self, interval=0)

        self.clinic = QLineEdit(recall("clinic"))
        self.pdf = button(tr("Save as PDF…"), self._save)
        self.progress = QProgressBar(maximum=len(rows), format="%v / %m")
        self.progress.hide()
        self.notices = Notices()
        if left_out:
            self.notices.add(tr("Without a forecast, and so without a sheet: {n:,}.", n=left_out))
        form = QFormLayout()
        form.addRow(tr("Clinic"), self.clinic)
        count = label(tr("{n:,} {n:sheet|sheets}, one a person", n=len(rows)))
        self.lay_out(form, row(Grow(count), self.pdf), self.notices, self.progress)

        self._timer.timeout.connect(self._draw_next)
        self.finished.connect(self._abandon)

    def sheet_of(self, row: int) -> QTextDocument:
        forecasts = self._people.forecasts
        self._form.fill(row_entries(self._model, forecasts.patients, row))
        inputs = self._form.titled_entries()
        for title, text in history_entries(self._model, forecasts.patients, row):
            inputs[say(title)] = text
        answer = answers(self._model, forecasts, row)
        clinic = self.clinic.text().strip()
        return sheet(self._model, inputs, answer, clinic=clinic, patient=self._people.who(row))

    def accept(self) -> None:
        """Print. The dialog stays open until the printer has taken every sheet."""
        printer = ask_printer(self, self.notices)
        if printer is not None:
            self._start(printer, when_drawn=super().accept, when_cancelled=printer.abort)

    def _save(self) -> None:
        path = dialogs.ask_save(
            self, tr("Save as PDF…"), stem="forecasts", kinds={".pdf": "PDF"}, private=True
        )
        if path is None:
            return
        buffer = QBuffer(self)
        buffer.open(QBuffer.OpenModeFlag.WriteOnly)
        writer = QPdfWriter(buffer)
        writer.setPageLayout(printing.a4())
        self._start(writer, when_drawn=partial(self._write, buffer, path))

    def _start(
        self,
        device: QPagedPaintDevice,
        when_drawn: Callable[[], object],
        when_cancelled: Callable[[], object] | None = None,
    ) -> None:
        remember("clinic", self.clinic.text().strip())
        if not self._painter.begin(device):
            self._printer_failed()
            return
        self._device = device
        self._when_drawn = when_drawn
        self._when_cancelled = when_cancelled
        self.progress.setValue(0)
        self._show_as_busy(True)
        self._timer.start()

    def _draw_next(self) -> None:
        drawn = self.progress.value()
        if self._device is None:
            return
        if drawn > 0:
            self._device.newPage()
        _draw_on_one_page(self.sheet_of(self._rows[drawn]), self._painter, self._device)
        self.progress.setValue(drawn + 1)
        if drawn + 1 < len(self._rows):
            return
        self._timer.stop()
        if self._painter.end():
            self._when_drawn()
        else:
            self._printer_failed()

    def _write(self, buffer: QBuffer, path: Path) -> None:
        content = bytes(buffer.data().data())
        self._jobs.start(
            JobName.SAVE,
            lambda _: write_bytes(path, content),
            done=lambda _: self._saved(path),
            refused=self._refuse,
        )

    def _saved(self, path: Path) -> None:
        self.announce(tr("Saved {file}", file=path.name))
        super().accept()

    def _printer_failed(self) -> None:
        self._refuse(tr("The printer did not take the page. Save it as PDF instead."))

    def _refuse(self, message: Message | str) -> None:
        self._show_as_busy(False)
        self.notices.refuse(message)

    def _show_as_busy(self, is_busy: bool) -> None:
        self.progress.setVisible(is_busy)
        for control in (self.ok, self.pdf, self.clinic):
            control.setEnabled(not is_busy)

    def _abandon(self) -> None:
        """Whatever is still being drawn is dropped, and no file is written."""
        self._timer.stop()
        self._jobs.shut_down()
        if self._painter.isActive():
            if self._when_cancelled:
                self._when_cancelled()
            self._painter.end()


def _draw_on_one_page(text: QTextDocument, painter: QPainter, device: QPagedPaintDevice) -> None:
    text.setTextWidth(printing.WIDTH)
    scale = min(device.width() / printing.WIDTH, device.height() / text.size().height())
    painter.resetTransform()
    painter.scale(scale, scale)
    text.drawContents(painter)
