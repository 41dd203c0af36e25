"""What kind of table this is, and which columns hold its outcome."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from psobp_desktop.data import words
from psobp_desktop.data.outcome_details import DETAIL_ROLES, OutcomeDetails, has_details
from psobp_desktop.data.role_fields import ColumnChoice
from psobp_desktop.data.titled import titled
from psobp_desktop.data.visit_fields import VisitColumns, VisitRule
from psobp_desktop.document.document import Document
from psobp_desktop.runtime.language import say, tr
from psobp_desktop.widgets.basics import STRETCH, Choice, button, column, holder, row
from psobp_desktop.widgets.fitting import OneOrTwoLines
from psobp_engine.cohort.proposal import propose_roles
from psobp_engine.cohort.roles import Roles
from psobp_engine.cohort.study import FOLLOW_UP, STUDIES, Study
from psobp_engine.cohort.visits.proposal import propose_visit_roles
from psobp_engine.tables.table import Table

VISITS = "visits"  # a kind of table beside the studies: a rule makes a follow-up of it


class StudyBar(QWidget):
    study_chosen = Signal()  # the shortfall may change even when the roles do not

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._wanted: Study | None = None  # chosen, but still short of a column

        kinds: dict[Study | str, str] = {each: say(each.description) for each in STUDIES.values()}
        kinds[VISITS] = tr("People who came back for check-ups (visits)")
        self.study = Choice(kinds)
        self.study.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToContents)
        self.study.setMinimumWidth(self.study.sizeHint().width())
        # A follow-up has every role that any study has.
        self.columns = {role: ColumnChoice(document, role, letters=13) for role in FOLLOW_UP.roles}
        self._fields = {
            role: titled(words.roles()[role], choice) for role, choice in self.columns.items()
        }
        self.details = OutcomeDetails(document, self._fields)
        self.more = button(tr("More…"), self.show_details, style="link")
        self._details_wanted = False
        question = titled(tr("Who is in this table?"), self.study)
        usual = [field for role, field in self._fields.items() if role not in DETAIL_ROLES]
        self.visit_columns = VisitColumns(document)
        self.visit_rule = VisitRule(document)
        columns = row(*usual, self.visit_columns, column(STRETCH, self.more), STRETCH)
        first_line = OneOrTwoLines(holder(row(question, STRETCH)), holder(columns))
        self.setLayout(column(first_line, self.details, self.visit_rule, spacing=6))

        self.study.activated.connect(self._choose_study)
        for choice in self.columns.values():
            choice.about_to_assign.connect(self._keep_study)
            choice.activated.connect(self._refresh)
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
        if roles.visits or self._wanted == roles.study:
            self._wanted = None
        self.visit_columns.setVisible(roles.visits is not None)
        self.visit_rule.setVisible(roles.visits is not None)
        if roles.visits:
            self._show_visits()
        else:
            self._show_study(self._wanted or roles.study, roles)

    def _show_visits(self) -> None:
        self.study.select(VISITS)
        for part in (*self._fields.values(), self.details, self.more):
            part.hide()

    def _show_study(self, study: Study, roles: Roles) -> None:
        self.study.select(study)
        for role, field in self._fields.items():
            field.setVisible(role in study.roles)
        self._details_wanted |= has_details(roles)
        has_events = "event" in study.roles
        self.details.show_study(study)
        self.details.setVisible(has_events and self._details_wanted)
        self.more.setVisible(has_events and not self._details_wanted)

    def _choose_study(self) -> None:
        document = self._document
        kind = self.study.value
        if kind == VISITS:
            roles = _visit_roles_for(document.table, document.roles)
        else:
            self._wanted = kind
            roles = _roles_for(kind, document.table, document.roles)
        document.set_roles(tr("Change the kind of table"), roles)
        self._refresh()
        self.study_chosen.emit()

    def _keep_study(self) -> None:
        """Emptying a column must not change the kind of table under the user's hands."""
        self._wanted = self.study.value


def _visit_roles_for(table: Table, earlier: Roles) -> Roles:
    if earlier.visits:
        return earlier
    proposed = propose_visit_roles(table, earlier.person)
    return proposed.but(only=earlier.only, used=earlier.used, unused=earlier.unused)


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
