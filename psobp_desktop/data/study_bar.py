"""What kind of table this is, and which columns hold its outcome."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout, QWidget

from psobp_desktop.data import words
from psobp_desktop.document.document import Document
from psobp_desktop.runtime.language import say, tr
from psobp_desktop.widgets.basics import STRETCH, Choice, column, holder, label, row
from psobp_engine.cohort.proposal import propose_roles
from psobp_engine.cohort.roles import Roles
from psobp_engine.cohort.study import FOLLOW_UP, STUDIES, Study
from psobp_engine.tables.table import Table


class StudyBar(QWidget):
    study_chosen = Signal()  # the shortfall may change even when the roles do not

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._wanted: Study | None = None  # chosen, but still short of a column

        descriptions = {study: say(study.description) for study in STUDIES.values()}
        self.study = Choice(descriptions, letters=48)
        # A follow-up has every role that any study has.
        self.columns = {role: Choice(letters=13) for role in FOLLOW_UP.roles}
        self._fields = {
            role: holder(_titled(words.roles()[role], choice))
            for role, choice in self.columns.items()
        }
        question = _titled(tr("Who is in this table?"), self.study)
        self.setLayout(row(question, *self._fields.values(), STRETCH))

        self.study.activated.connect(self._choose_study)
        for role, choice in self.columns.items():
            choice.activated.connect(partial(self._choose_column, role))
        document.table_changed.connect(self._refresh)
        self._refresh()

    @property
    def shortfall(self) -> str:
        """A request for the column that the chosen study still lacks. Empty if it lacks none."""
        if self._wanted is None:
            return ""
        role = words.roles()[self._wanted.defining_role]
        return tr("For this kind of table, choose the column “{role}” above.", role=role)

    def _refresh(self) -> None:
        roles = self._document.roles
        if self._wanted == roles.study:
            self._wanted = None
        study = self._wanted or roles.study
        self.study.select(study)
        options: dict[str | None, str] = {None: "—"}
        for name in self._document.table.names:
            options[name] = name
        for role, choice in self.columns.items():
            choice.offer(options)
            choice.select(roles.outcome_columns.get(role))
            self._fields[role].setVisible(role in study.roles)

    def _choose_study(self) -> None:
        study = self.study.value
        self._wanted = study
        roles = _roles_for(study, self._document.table, self._document.roles)
        self._document.set_roles(tr("Change the kind of table"), roles)
        self._refresh()
        self.study_chosen.emit()

    def _choose_column(self, role: str, _index: int) -> None:
        self._wanted = self.study.value
        name = self.columns[role].value
        if name is None:
            roles = self._document.roles.but(**{role: None})
        else:
            roles = self._document.roles.assigned(name, role)
        self._document.set_roles(tr("Change a role"), roles)
        self._refresh()


def _titled(title: str, choice: Choice) -> QLayout:
    return column(label(title, "muted", wrap=False), choice, spacing=2)


def _roles_for(study: Study, table: Table, earlier: Roles) -> Roles:
    """Propose afresh the roles that set the kinds of study apart. The others stay as chosen."""
    roles = earlier.but(event=None, last_age=None, exam_age=None)
    proposed = propose_roles(table, study).outcome_columns
    for role in study.roles:
        name = proposed.get(role)
        is_vacant = role not in roles.outcome_columns
        if name and is_vacant and roles.role_of(name) is None:
            roles = roles.assigned(name, role)
    return roles
