"""How a file is understood, and the means to change that."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSpinBox, QWidget

from psobp_desktop.data import words
from psobp_desktop.runtime.jobs import JobName, Jobs
from psobp_desktop.runtime.language import tr
from psobp_desktop.widgets.basics import STRETCH, Choice, column, disable_unless, label, row
from psobp_desktop.widgets.dialogs import FormDialog
from psobp_desktop.widgets.listing import Listing
from psobp_desktop.widgets.notice import Notices
from psobp_engine.runtime.messages import Message
from psobp_engine.tables.editing.edits import set_up
from psobp_engine.tables.export import Sheet
from psobp_engine.tables.reading import ENCODINGS, OpenedTable, ReadOptions, open_file
from psobp_engine.tables.setup import Kind
from psobp_engine.tables.table import Table

_SHOWN = 200


class ImportDialog(FormDialog):
    chosen = Signal(object, object)  # the table and its options

    def __init__(
        self, parent: QWidget, path: Path, options: ReadOptions, warning: str = ""
    ) -> None:
        super().__init__(parent, tr("Import options"), tr("Use this"))
        self.resize(920, 560)
        self._path, self._options, self._jobs = path, options, Jobs(self)
        self._table: Table | None = None
        self.sheet, self.header, self.kind = (
            Choice(letters=12),
            QSpinBox(maximum=9999),
            Choice(words.kinds()),
        )
        self.header.setKeyboardTracking(False)
        self.header.setSpecialValueText(tr("None"))
        self.encoding = Choice(
            {name: name for name in (*ENCODINGS, "big5", "cp932", "cp949", "cp1250", "cp1251")},
            letters=10,
        )
        self.column = Choice(letters=14)
        self.preview, self.notices, self._summary = Listing(), Notices(), label(style="muted")
        fields = (
            (tr("Sheet"), self.sheet),
            (tr("Header row"), self.header),
            (tr("Encoding"), self.encoding),
            (tr("Column"), self.column),
            (tr("Kind"), self.kind),
        )
        controls = row(
            *(column(label(title, "muted"), widget, spacing=2) for title, widget in fields), STRETCH
        )
        self.lay_out(controls, self.notices, self.preview, self._summary, label(warning, "caution"))
        self.sheet.activated.connect(lambda: self._read(sheet=self.sheet.value, header_row=None))
        self.header.valueChanged.connect(lambda number: self._read(header_row=number))
        self.encoding.activated.connect(lambda: self._read(encoding=self.encoding.value))
        self.column.activated.connect(self._show_table)
        self.kind.activated.connect(self._set_kind)
        self.finished.connect(self._jobs.shut_down)
        self._read()

    def accept(self) -> None:
        self.chosen.emit(self._table, self._options)
        super().accept()

    def _read(self, **changes: object) -> None:
        self._options = self._options.but(**changes)
        disable_unless(self.ok, False, tr("Reading"))
        self._summary.setText(tr("Reading"))
        self._jobs.start(
            JobName.READ, partial(open_file, self._path, self._options), self._opened, self._failed
        )

    def _failed(self, message: Message) -> None:
        self._summary.clear()
        self.notices.set([message], "error")
        self.preview.show_rows([], [])

    def _opened(self, opened: OpenedTable) -> None:
        self._table, understood = opened.table, opened.understood
        self.sheet.offer({name: name for name in opened.sheets})
        self.sheet.select(understood.sheet)
        disable_unless(self.sheet, opened.sheets, tr("This format has no sheets."))
        self.encoding.select(understood.encoding)
        self.header.blockSignals(True)
        self.header.setValue(understood.header_row or 0)
        self.header.blockSignals(False)
        self.column.offer(dict(enumerate(opened.table.names)))
        self.notices.set(list(opened.table.notes), "info")
        self._summary.setText(
            tr("{file}: {n:,} {n:row|rows}", file=self._path.name, n=len(opened.table))
        )
        disable_unless(self.ok, True, "")
        self._show_table()

    def _set_kind(self) -> None:
        if self._table:
            at = self.column.value
            self._table = set_up(
                self._table, at, self._table.columns[at].setup.but(kind=self.kind.value)
            )
            self._show_table()

    def _show_table(self) -> None:
        if self._table:
            columns = self._table.columns
            self.kind.select(columns[self.column.value].kind)
            names = [f"{each.name}\n{words.kinds()[each.kind]}" for each in columns]
            cells = [each.cells.take(slice(_SHOWN)) for each in columns]
            self.preview.show_sheet(
                Sheet(names, cells, [each.kind == Kind.NUMBER for each in columns])
            )
