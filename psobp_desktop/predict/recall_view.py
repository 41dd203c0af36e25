"""A recall list, with the choice of which group to show."""

import numpy as np
from PySide6.QtWidgets import QAbstractItemView, QWidget

from psobp_desktop.runtime.language import say, tr
from psobp_desktop.widgets.basics import Choice, Grow, column, label, row
from psobp_desktop.widgets.listing import Listing
from psobp_engine.model.recall import RecallGroup
from psobp_engine.model.recall_list import RecallList
from psobp_engine.runtime.arrays import Ints


class RecallView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.recall: RecallList | None = None
        self.filter = Choice(letters=18)
        self.filter.setAccessibleName(tr("Group"))
        self.counts = label("", "muted")
        self.listing = Listing()
        self.listing.setAccessibleName(tr("Recall list"))
        self.listing.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        top = row(label(tr("Group"), wrap=False), self.filter, Grow(self.counts))
        self.setLayout(column(top, Grow(self.listing)))
        self.filter.activated.connect(self._show_group)

    def show_list(self, recall: RecallList | None) -> None:
        self.recall = recall
        counted = {}
        everyone = {}
        if recall:
            everyone = {None: _counted(tr("Everyone"), len(recall.order))}
            counted = {
                at: _counted(say(group.title), group.size)
                for at, group in enumerate(recall.groups)
                if group.size
            }
        self.filter.offer({**everyone, **counted})
        self.filter.setEnabled(recall is not None)
        self.counts.setText(" · ".join(counted.values()))
        self._show_group()

    def chosen_rows(self) -> Ints:
        """The table's rows that are selected, or else all that are shown, in the list's order."""
        if self.recall is None:
            return np.arange(0)
        shown = self.recall.rows(self._group())
        is_selected = np.zeros(len(shown), bool)
        # By ranges, since Qt is slow to list the rows of a long selection.
        for run in self.listing.selectionModel().selection():  # type: ignore[attr-defined]
            is_selected[run.top() : run.bottom() + 1] = True
        return shown[is_selected] if is_selected.any() else shown

    def _group(self) -> RecallGroup | None:
        if self.recall is None or self.filter.value is None:
            return None
        position: int = self.filter.value
        return self.recall.groups[position]

    def _show_group(self) -> None:
        if self.recall:
            self.listing.show_sheet(self.recall.sheet(self._group()))
        else:
            self.listing.show_rows([], [])


def _counted(title: str, people: int) -> str:
    return tr("{group} ({people:,})", group=title, people=people)
