"""Restrict the cohort by a condition, and show the conditions in force."""

from functools import partial

from PySide6.QtWidgets import QLineEdit, QWidget

from psobp_desktop.data.titled import titled
from psobp_desktop.document.document import Document
from psobp_desktop.runtime.language import say, tr
from psobp_desktop.widgets.basics import Choice, Grow, button, clear, label, row, tip
from psobp_desktop.widgets.dialogs import FormDialog
from psobp_desktop.widgets.notice import Notices
from psobp_engine.cohort.restriction import Restriction, typed_restriction
from psobp_engine.runtime.messages import Refusal
from psobp_engine.tables.setup import Kind
from psobp_engine.tables.table import Table

_LEVELS_AS_EXAMPLE = 3
_LONGEST_LINK = 40  # letters; a long list of values must not widen the window


class RestrictionDialog(FormDialog):
    """A column has one restriction at most, so another takes its place."""

    def __init__(self, parent: QWidget, document: Document, selected: str) -> None:
        super().__init__(parent, tr("Restrict the cohort"), tr("Restrict"))
        self._document = document
        self._table = _table_to_restrict(document)
        self.column = Choice({name: name for name in self._table.names}, letters=18)
        self.column.select(_likeliest_column(document, self._table, selected))
        self.condition = QLineEdit()
        self.notices = Notices()
        fields = row(titled(tr("Column"), self.column), Grow(titled(tr("Keep"), self.condition)))
        advice = tr("Give a range such as 35..75 or 35.., or values such as north, south.")
        self.lay_out(fields, label(advice, "muted"), self.notices)
        self.column.activated.connect(self._show_column)
        self._show_column()
        self.condition.setFocus()

    def accept(self) -> None:
        try:
            restriction = typed_restriction(self._table[self.column.value], self.condition.text())
        except Refusal as refusal:
            self.notices.set([refusal.message], "error")
            return
        roles = self._document.roles
        others = [each for each in roles.only if each.column != restriction.column]
        self._document.set_roles(tr("Restrict the cohort"), roles.but(only=(*others, restriction)))
        super().accept()

    def _show_column(self) -> None:
        column = self._table[self.column.value]
        in_force = {each.column: each.text for each in self._document.roles.only}
        self.condition.setText(in_force.get(column.name, ""))
        levels = column.levels if column.kind == Kind.CATEGORY else ()
        self.condition.setPlaceholderText(", ".join(levels[:_LEVELS_AS_EXAMPLE]))
        self.notices.clear()


class RestrictionLinks(QWidget):
    """A link for each restriction, which removes it. It takes no room while there is none."""

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._links = row(spacing=4)
        self.setLayout(row(label(tr("Restricted to"), "muted", wrap=False), self._links))
        document.table_changed.connect(self.refresh)

    def refresh(self) -> None:
        clear(self._links)
        restrictions = self._document.roles.only
        for restriction in restrictions:
            title = say(restriction.title)
            if len(title) > _LONGEST_LINK:
                title = title[:_LONGEST_LINK] + "…"
            link = button(f"{title}  ×", partial(self._remove, restriction), style="link")
            tip(link, tr("Remove this restriction"))
            self._links.addWidget(link)
        self.setVisible(bool(restrictions))

    def _remove(self, restriction: Restriction) -> None:
        roles = self._document.roles
        kept = tuple(each for each in roles.only if each != restriction)
        self._document.set_roles(tr("Remove this restriction"), roles.but(only=kept))


def _table_to_restrict(document: Document) -> Table:
    """For visits, that with the worked-out columns, such as the age."""
    review = document.review
    if review and review.cohort and review.cohort.visits and document.is_reviewed:
        return review.cohort.table
    return document.table


def _likeliest_column(document: Document, table: Table, selected: str) -> str:
    """The selected one, if it can be restricted in a useful way. Otherwise the age."""
    column = table.find(selected)
    is_measured = column is not None and column.kind in (Kind.NUMBER, Kind.CATEGORY)
    if is_measured and selected != document.roles.person:
        return selected
    review = document.review
    age = review.cohort.roles.exam_age if review and review.cohort else None
    return age if age and age in table.names else table.names[0]
