"""What kind of table this is, and which columns hold its outcome."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from psobp_desktop.data import words
from psobp_desktop.data.outcome_details import DETAIL_ROLES, OutcomeDetails, has_details
from psobp_desktop.data.titled import titled
from psobp_desktop.document.document import Document
from psobp_desktop.runtime.language import say, tr
from psobp_desktop.widgets.basics import STRETCH, Choice, button, column, row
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
            role: titled(words.roles()[role], choice) for role, choice in self.columns.items()
        }
        self.details = OutcomeDetails(document, self._fields)
        self.more = button(tr("More…"), self.show_details, style="link")
        self._details_wanted = False
        question = titled(tr("Who is in this table?"), self.study)
        usual = [field for role, field in self._fields.items() if role not in DETAIL_ROLES]
        first_line = row(question, *usual, column(STRETCH, self.more), STRETCH)
        self.setLayout(column(first_line, self.details, spacing=6))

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

    def show_details(self) -> None:
        self._details_wanted = True
        self._refresh()

    def ask_visit_gap(self) -> None:
        self.show_details()
        self.details.visit_gap.setFocus()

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
        self._details_wanted |= has_details(roles)
        has_events = "event" in study.roles
        self.details.show_roles(roles, study)
        self.details.setVisible(has_events and self._details_wanted)
        self.more.setVisible(has_events and not self._details_wanted)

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
            roles = self._document.roles.with_column(role, None)
        else:
            roles = self._document.roles.assigned(name, role)
        self._document.set_roles(tr("Change a role"), roles)
        self._refresh()


def _roles_for(study: Study, table: Table, earlier: Roles) -> Roles:
    """Propose afresh the roles that set the kinds of study apart. The others stay as chosen."""
    roles = earlier.without_study()
    proposed = propose_roles(table, study).outcome_columns
    for role in study.roles:
        name = proposed.get(role)
        is_vacant = role not in roles.outcome_columns
        if role == "time" and roles.onset_age:  # it would take that column's place
            continue
        if name and is_vacant and roles.role_of(name) is None:
            roles = roles.assigned(name, role)
    return roles
