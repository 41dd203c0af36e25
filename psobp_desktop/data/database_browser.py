"""A database's tables and views, beside the first rows of the one that was chosen last."""

from functools import partial

from PySide6.QtCore import QItemSelection, Signal
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QWidget

from psobp_desktop.runtime.jobs import JobName, Jobs
from psobp_desktop.runtime.language import tr
from psobp_desktop.widgets.basics import Grow, column, label, row
from psobp_desktop.widgets.listing import Listing
from psobp_engine.runtime.messages import Message
from psobp_engine.tables.export import Sheet
from psobp_engine.tables.sources.catalogue import DatabaseTable, list_tables, preview_table
from psobp_engine.tables.sources.grid import Grid


class DatabaseBrowser(QWidget):
    chosen = Signal(object)  # the list of every DatabaseTable that is now selected
    refused = Signal(object)  # a Message

    def __init__(self, jobs: Jobs) -> None:
        super().__init__()
        self._jobs = jobs
        self._address = ""
        self._password = ""
        self._listed: list[DatabaseTable] = []

        self.tables = Listing()
        self.tables.setAccessibleName(tr("Tables and views"))
        self.tables.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        self.tables.selectionModel().selectionChanged.connect(self._selection_changed)
        self.tables_caption = label(style="muted")
        self.preview = Listing()
        self.preview.setAccessibleName(tr("First rows"))
        self.preview_caption = label(style="muted")

        tables_side = column(self.tables_caption, Grow(self.tables), spacing=4)
        preview_side = column(self.preview_caption, Grow(self.preview), spacing=4)
        self.setLayout(row(Grow(tables_side, share=1), Grow(preview_side, share=2)))
        self.clear()

    @property
    def has_tables(self) -> bool:
        return bool(self._listed)

    def clear(self) -> None:
        """Forget the database, and stop reading it."""
        self._listed = []
        self.tables.show_rows([], [])
        self.tables_caption.setText(tr("Tables and views"))
        self._clear_preview()

    def stop(self) -> None:
        self._jobs.cancel(JobName.READ)

    def browse(self, address: str, password: str) -> None:
        """Connect, and list the tables."""
        self.clear()
        self._address = address
        self._password = password
        self.tables_caption.setText(tr("Reading"))
        work = partial(list_tables, address, password)
        self._jobs.start(JobName.READ, work, done=self._show_tables, refused=self._listing_failed)

    def _show_tables(self, tables: list[DatabaseTable]) -> None:
        self._listed = tables
        rows = [[table.name, tr("View") if table.is_view else tr("Table")] for table in tables]
        self.tables.show_rows([tr("Name"), tr("Type")], rows)
        header = self.tables.horizontalHeader()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        if tables:
            self.tables_caption.setText(tr("Hold Ctrl to choose several."))
        else:
            self.tables_caption.setText(tr("No tables or views were found."))

    def _listing_failed(self, message: Message) -> None:
        self.clear()
        self.refused.emit(message)

    def _selection_changed(self, added: QItemSelection) -> None:
        positions = sorted(self.tables.chosen())
        self.chosen.emit([self._listed[position] for position in positions])
        self._clear_preview()
        if not added.isEmpty():
            self._start_preview(self._listed[added.indexes()[-1].row()])
        elif positions:
            self._start_preview(self._listed[positions[-1]])

    def _clear_preview(self) -> None:
        self.stop()
        self.preview.show_rows([], [])
        self.preview_caption.setText(tr("First rows"))

    def _start_preview(self, table: DatabaseTable) -> None:
        self.preview_caption.setText(tr("Reading"))
        self._jobs.start(
            JobName.READ,
            partial(preview_table, self._address, table, self._password),
            done=partial(self._show_preview, table),
            refused=self._preview_failed,
        )

    def _show_preview(self, table: DatabaseTable, grid: Grid) -> None:
        names = grid.names or []
        if len(grid):
            self.preview.show_sheet(Sheet(names, grid.columns, [False for _ in names]))
            self.preview_caption.setText(tr("First rows of {table}", table=table.name))
        else:
            self.preview.show_rows(names, [])
            self.preview_caption.setText(tr("{table} has no rows.", table=table.name))

    def _preview_failed(self, message: Message) -> None:
        self._clear_preview()
        self.refused.emit(message)
