"""How a file is understood, and the means to change that."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QLayout, QSpinBox, QWidget

from psobp_desktop.data import words
from psobp_desktop.data.titled import titled
from psobp_desktop.runtime.jobs import JobName, Jobs
from psobp_desktop.runtime.language import tr
from psobp_desktop.widgets.basics import STRETCH, Choice, disable_unless, label, row
from psobp_desktop.widgets.dialogs import FormDialog
from psobp_desktop.widgets.listing import Listing
from psobp_desktop.widgets.notice import Notices
from psobp_engine.runtime.messages import Message
from psobp_engine.tables.editing.edits import set_up
from psobp_engine.tables.export import Sheet
from psobp_engine.tables.reading import OpenedTable, ReadOptions, open_file
from psobp_engine.tables.setup import Kind
from psobp_engine.tables.sources.encoding import ENCODINGS
from psobp_engine.tables.table import Table

_PREVIEWED_ROWS = 200  # enough to see whether the file is read rightly
_NO_HEADER = 0  # as a header row, since rows count from 1
# Traditional Chinese, Japanese, Korean, Central European and Cyrillic.
_RARER_ENCODINGS = ("big5", "cp932", "cp949", "cp1250", "cp1251")


class ImportDialog(FormDialog):
    chosen = Signal(object, object)  # the table and its options

    def __init__(
        self, parent: QWidget, path: Path, options: ReadOptions, warning: str = ""
    ) -> None:
        super().__init__(parent, tr("Import options"), tr("Use this"))
        self.resize(920, 560)
        self._path = path
        self._options = options
        self._jobs = Jobs(self)
        self._table: Table | None = None

        self.sheet = Choice(letters=12)
        self.header = QSpinBox(maximum=9999)
        self.header.setKeyboardTracking(False)  # or typing 12 would first read from row 1
        self.header.setSpecialValueText(tr("None"))
        self.encoding = Choice({name: name for name in (*ENCODINGS, *_RARER_ENCODINGS)}, letters=10)
        self.column = Choice(letters=14)
        self.kind = Choice(words.kinds())
        self.notices = Notices()
        self.preview = Listing()
        self._summary = label(style="muted")
        self.lay_out(
            self._controls(), self.notices, self.preview, self._summary, label(warning, "caution")
        )

        self.sheet.activated.connect(lambda: self._read(sheet=self.sheet.value, header_row=None))
        self.header.valueChanged.connect(lambda number: self._read(header_row=number))
        self.encoding.activated.connect(lambda: self._read(encoding=self.encoding.value))
        self.column.activated.connect(self._show_table)
        self.kind.activated.connect(self._choose_kind)
        self.finished.connect(self._jobs.shut_down)
        self._read()

    def _controls(self) -> QLayout:
        return row(
            titled(tr("Sheet"), self.sheet),
            titled(tr("Header row"), self.header),
            titled(tr("Encoding"), self.encoding),
            titled(tr("Column"), self.column),
            titled(tr("Kind"), self.kind),
            STRETCH,
        )

    def accept(self) -> None:
        self.chosen.emit(self._table, self._options)
        super().accept()

    def _read(self, **changes: object) -> None:
        """Read the file again, with these changes to the options."""
        self._options = self._options.but(**changes)
        disable_unless(self.ok, enabled=False, why_not=tr("Reading"))
        self._summary.setText(tr("Reading"))
        work = partial(open_file, self._path, self._options)
        self._jobs.start(JobName.READ, work, done=self._opened, refused=self._failed)

    def _failed(self, message: Message) -> None:
        self._summary.clear()
        self.notices.set([message], "error")
        self.preview.show_rows([], [])

    def _opened(self, opened: OpenedTable) -> None:
        table = opened.table
        self._table = table
        self._show_options(opened)
        self.column.offer(dict(enumerate(table.names)))
        self.notices.set(list(table.notes), "info")
        self._summary.setText(tr("{file}: {n:,} {n:row|rows}", file=self._path.name, n=len(table)))
        disable_unless(self.ok, enabled=True, why_not="")
        self._show_table()

    def _show_options(self, opened: OpenedTable) -> None:
        """Show what the reader settled on, without starting another reading."""
        understood = opened.understood
        self.sheet.offer({name: name for name in opened.sheets})
        self.sheet.select(understood.sheet)
        disable_unless(self.sheet, opened.sheets, tr("This format has no sheets."))
        self.encoding.select(understood.encoding)
        with QSignalBlocker(self.header):
            self.header.setValue(understood.header_row or _NO_HEADER)

    def _choose_kind(self) -> None:
        if self._table is None:
            return
        at = self.column.value
        setup = self._table.columns[at].setup.but(kind=self.kind.value)
        self._table = set_up(self._table, at, setup)
        self._show_table()

    def _show_table(self) -> None:
        if self._table is None:
            return
        self.kind.select(self._table.columns[self.column.value].kind)
        self.preview.show_sheet(_first_rows(self._table))


def _first_rows(table: Table) -> Sheet:
    """The top of the table, with each column's kind under its name."""
    kind_titles = words.kinds()
    names = [f"{each.name}\n{kind_titles[each.kind]}" for each in table.columns]
    cells = [each.cells.take(slice(_PREVIEWED_ROWS)) for each in table.columns]
    numeric = [each.kind == Kind.NUMBER for each in table.columns]
    return Sheet(names, cells, numeric)
