"""Ask which printer to use."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from psobp_desktop.runtime.language import tr
from psobp_desktop.widgets import printing
from psobp_desktop.widgets.notice import Notices

if TYPE_CHECKING:
    from PySide6.QtPrintSupport import QPrinter


def ask_printer(parent: QWidget, notices: Notices) -> QPrinter | None:
    """None if the user cancels, or if there is no printer, which `notices` then says."""
    from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo

    # Without a printer, Qt on Windows shows no dialog and answers as if it was cancelled.
    if not QPrinterInfo.availablePrinterNames():
        notices.refuse(tr("No printer was found. Save as PDF instead."))
        return None
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setPageLayout(printing.a4())
    return printer if QPrintDialog(printer, parent).exec() else None
