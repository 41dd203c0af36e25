"""Fields that each show one part of the roles, and change it as one undoable step."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QMenu, QPushButton

from psobp_desktop.document.document import Document
from psobp_desktop.runtime.language import tr
from psobp_desktop.widgets.basics import Choice, styled, tip
from psobp_engine.cohort.horizons import typed_horizons
from psobp_engine.cohort.roles import Roles
from psobp_engine.cohort.visit_roles import Sign
from psobp_engine.runtime.messages import Refusal

_NO_COLUMN = "—"
_FIELD_WIDTH = 150
_SIGN_LETTERS = 22  # the tooltip has the whole of a longer list


class ColumnChoice(Choice):
    """The one column that has a role."""

    about_to_assign = Signal()

    def __init__(self, document: Document, role: str, letters: int) -> None:
        super().__init__(letters=letters)
        self._document = document
        self._role = role
        self.activated.connect(self._assign)
        document.table_changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        names = {name: name for name in self._document.table.names}
        self.offer({None: _NO_COLUMN} | names)
        roles = self._document.roles
        column_of = {role: name for name, role in roles.role_by_column.items()}
        chosen = (column_of | roles.outcome_columns).get(self._role)
        self.select(chosen)
        tip(self, chosen or "")

    def _assign(self) -> None:
        self.about_to_assign.emit()
        roles = self._document.roles
        if self.value is None:
            roles = roles.with_column(self._role, None)
        else:
            roles = roles.assigned(self.value, self._role)
        self._document.set_roles(tr("Change a role"), roles)


class SignChoice(QPushButton):
    """The columns of diagnoses, or of treatment. Any number can be ticked in its menu."""

    def __init__(self, document: Document, role: str) -> None:
        super().__init__(autoDefault=False)
        styled(self, "menu")
        self._document = document
        self._role = role
        self.columns = QMenu(self)
        self.columns.setStyleSheet("QMenu { menu-scrollable: 1; }")
        self.setMenu(self.columns)
        self.columns.aboutToShow.connect(self._list_columns)
        self.columns.triggered.connect(lambda entry: self._toggle(entry.data()))
        document.table_changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        visits = self._document.roles.visits
        signs = getattr(visits, self._role) if visits else ()
        listed = ", ".join(map(_sign_text, signs))
        tip(self, listed)
        if len(listed) > _SIGN_LETTERS:
            listed = listed[:_SIGN_LETTERS] + "…"
        self.setText(_without_shortcuts(listed) or _NO_COLUMN)

    def _list_columns(self) -> None:
        self.columns.clear()
        role_by_column = self._document.roles.role_by_column
        for name in self._document.table.names:
            entry = self.columns.addAction(_without_shortcuts(name))
            entry.setData(name)
            entry.setCheckable(True)
            entry.setChecked(role_by_column.get(name) == self._role)

    def _toggle(self, name: str) -> None:
        roles = self._document.roles
        role = None if roles.role_of(name) == self._role else self._role
        self._document.set_roles(tr("Change a role"), roles.assigned(name, role))


class TypedRoleField(QLineEdit):
    """A refused text gives way to the value in force."""

    def __init__(
        self,
        document: Document,
        title: str,
        text_of: Callable[[Roles], str],
        change: Callable[[Roles, str], Roles],
    ) -> None:
        super().__init__(placeholderText=tr("Automatic"))
        self.title = title
        self._document = document
        self._text_of = text_of
        self._change = change
        self.setFixedWidth(_FIELD_WIDTH)
        self.editingFinished.connect(self._apply)
        document.table_changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        is_being_typed = self.isModified()
        if not is_being_typed:
            self.setText(self._text_of(self._document.roles))

    def _apply(self) -> None:
        if not self.isModified():
            return
        self.setModified(False)
        document = self._document
        try:
            document.set_roles(self.title, self._change(document.roles, self.text().strip()))
        except Refusal as refusal:
            document.refuse(refusal.message)
        self._refresh()


class HorizonsField(TypedRoleField):
    """While it is empty, it shows the horizons that were worked out from the table."""

    def __init__(self, document: Document) -> None:
        super().__init__(
            document,
            tr("Risks within, years"),
            text_of=lambda roles: _listed(roles.horizons),
            change=lambda roles, text: roles.but(horizons=typed_horizons(text)),
        )
        tip(self, tr("The years within which risks are given, such as 1, 3."))
        document.reviewed.connect(self._show_review)
        self._show_review()

    def _show_review(self) -> None:
        review = self._document.review
        horizons = review.cohort.people.horizons if review and review.cohort else ()
        self.setPlaceholderText(_listed(horizons) or tr("Automatic"))


def _listed(horizons: tuple[float, ...]) -> str:
    return ", ".join(f"{years:g}" for years in horizons)


def _sign_text(sign: Sign) -> str:
    if not sign.values:
        return sign.column
    return f"{sign.column} = {'/'.join(sign.values)}"


def _without_shortcuts(text: str) -> str:
    """In a button or a menu, a single ampersand would mark one."""
    return text.replace("&", "&&")
