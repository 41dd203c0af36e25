"""What kind of table this is, and which columns hold its outcome."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from psobp_desktop.data import words
from psobp_desktop.document.document import Document
from psobp_desktop.runtime.language import say, tr
from psobp_desktop.widgets.basics import STRETCH, Choice, column, holder, label, row
from psobp_engine.cohort.proposal import propose_roles
from psobp_engine.cohort.study import FOLLOW_UP, STUDIES, Study


class StudyBar(QWidget):
    study_chosen = Signal()  # the shortfall may change even when the roles do not

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self.study = Choice(
            {study: say(study.description) for study in STUDIES.values()},
            letters=48,
        )
        self.study.activated.connect(self._choose_study)
        self.columns = {role: Choice(letters=13) for role in FOLLOW_UP.roles}
        self._fields = {}
        for role, choice in self.columns.items():
            choice.activated.connect(partial(self._choose_column, role))
            self._fields[role] = holder(
                column(label(words.roles()[role], "muted", wrap=False), choice, spacing=2)
            )
        question = column(
            label(tr("Who is in this table?"), "muted", wrap=False), self.study, spacing=2
        )
        self.setLayout(row(question, *self._fields.values(), STRETCH))
        self._wanted: Study | None = None  # chosen, but still short of a column
        document.table_changed.connect(self._refresh)
        self._refresh()

    @property
    def shortfall(self) -> str:
        if self._wanted is None:
            return ""
        role = self._wanted.defining_role
        return tr(
            "For this kind of table, choose the column “{role}” above.", role=words.roles()[role]
        )

    def _refresh(self) -> None:
        roles = self._document.roles
        if self._wanted == roles.study:
            self._wanted = None
        self.study.select(self._wanted or roles.study)
        options: dict[str | None, str] = {None: "—"} | {
            name: name for name in self._document.table.names
        }
        for role, choice in self.columns.items():
            choice.offer(options)
            choice.select(getattr(roles, role))
            self._fields[role].setVisible(role in self.study.value.roles)

    def _choose_study(self) -> None:
        document, self._wanted = self._document, self.study.value
        roles, proposed = document.roles, propose_roles(document.table, self._wanted)
        roles = roles.but(event=None, last_age=None, exam_age=None)
        for role in self.study.value.roles:
            if (
                not getattr(roles, role)
                and (name := getattr(proposed, role))
                and not roles.role_of(name)
            ):
                roles = roles.assigned(name, role)
        document.set_roles(tr("Change the kind of table"), roles)
        self._refresh()
        self.study_chosen.emit()

    def _choose_column(self, role: str, _index: int) -> None:
        name, roles = self.columns[role].value, self._document.roles
        self._wanted = self.study.value
        self._document.set_roles(
            tr("Change a role"), roles.assigned(name, role) if name else roles.but(**{role: None})
        )
        self._refresh()
