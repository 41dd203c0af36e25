"""Asks for a report's language and file, and writes it off the window's thread."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from psobp_desktop.document.document import Document
from psobp_desktop.runtime.kernels import await_kernels
from psobp_desktop.runtime.language import LANGUAGES, is_chinese, tr
from psobp_desktop.widgets import dialogs
from psobp_desktop.widgets.basics import Choice, label, row
from psobp_engine.runtime.catalogue import Language
from psobp_engine.runtime.control import Control
from psobp_engine.storage.project import Project
from psobp_engine.training.run import Run

_PDF = ".pdf"
_WORD = ".docx"


def start_report(parent: QWidget, document: Document) -> None:
    """Of the run in use."""
    if document.run:
        ReportDialog(parent, document, document.run).open()


class ReportDialog(dialogs.FormDialog):
    def __init__(self, parent: QWidget, document: Document, run: Run) -> None:
        super().__init__(parent, tr("Model report"), tr("Save…"))
        self._document = document
        self._run = run
        self._kinds = {_WORD: tr("Word document"), _PDF: "PDF"}
        self.kind = Choice(self._kinds)
        self.language = Choice(
            {Language.ENGLISH.value: LANGUAGES["en"], Language.CHINESE.value: LANGUAGES["zh_CN"]}
        )
        if is_chinese():
            self.language.select(Language.CHINESE.value)
        self.kind.setAccessibleName(tr("Format"))
        self.language.setAccessibleName(tr("Language"))
        about = tr("It follows TRIPOD+AI, and marks what the author must fill in.")
        self.lay_out(
            label(about),
            row(label(tr("Format")), self.kind),
            row(label(tr("Language")), self.language),
        )

    def accept(self) -> None:
        chosen = self.kind.value
        kinds = {chosen: self._kinds[chosen]} | self._kinds
        path = dialogs.ask_save(self, tr("Model report"), f"report-{self._run.model.id}", kinds)
        if path is None:
            return
        language = Language(self.language.value)
        self._document.write(
            path, partial(_write, self._document.project, self._run, language, path)
        )
        super().accept()


def _write(project: Project, run: Run, language: Language, path: Path, control: Control) -> None:
    await_kernels(control)
    write_report(project, run, language, path)


def write_report(project: Project, run: Run, language: Language, path: Path) -> None:
    """As PDF or Word, by the path's suffix."""
    # Late, so that the window opens without Pillow and python-docx.
    from psobp_desktop.results.report_pdf import save_report_pdf
    from psobp_engine.reports.layout import lay_out
    from psobp_engine.reports.report import report_of
    from psobp_engine.reports.word import save_word

    blocks = lay_out(report_of(project, run), language)
    if path.suffix.lower() == _PDF:
        save_report_pdf(blocks, path)
    else:
        save_word(blocks, language, path)
