"""Beside the grid: the selected column and, for visits, the people."""

from PySide6.QtWidgets import QTabWidget

from psobp_desktop.data.column_panel import ColumnPanel
from psobp_desktop.data.grid import TableGrid
from psobp_desktop.data.people_panel import PeoplePanel
from psobp_desktop.document.document import Document
from psobp_desktop.runtime.language import tr


class SidePanel(QTabWidget):
    def __init__(self, document: Document, grid: TableGrid) -> None:
        super().__init__()
        self._document = document
        self._grid = grid
        self.column = ColumnPanel(document)
        self.people: PeoplePanel | None = None  # only while the table is of visits
        self.addTab(self.column, tr("Column"))
        self.setTabBarAutoHide(True)

        grid.column_chosen.connect(self._show_column)
        grid.horizontalHeader().sectionPressed.connect(self._turn_to_column)
        grid.selectionModel().currentRowChanged.connect(self._show_person)
        grid.cells.arranged.connect(self._show_person)
        document.table_changed.connect(self._follow_kind_of_table)
        self._show_column()
        self._follow_kind_of_table()

    def _show_column(self) -> None:
        self.column.show_column(self._grid.column_at)

    def _turn_to_column(self) -> None:
        self.setCurrentWidget(self.column)

    def _show_person(self) -> None:
        if self.people is None:
            return
        place = self._grid.currentIndex().row()
        rows = self._grid.cells.rows
        self.people.show_row(int(rows[place]) if 0 <= place < len(rows) else None)

    def _follow_kind_of_table(self) -> None:
        is_of_visits = self._document.roles.visits is not None
        if is_of_visits and self.people is None:
            self.people = PeoplePanel(self._document)
            self.insertTab(0, self.people, tr("People"))
            self.setCurrentWidget(self.people)
        elif not is_of_visits and self.people is not None:
            self.removeTab(self.indexOf(self.people))
            self.people.deleteLater()
            self.people = None
        self._show_person()
