"""The roles of a table of visits: its columns, the onset rule, and the less usual rest."""

from PySide6.QtWidgets import QCheckBox, QLayout, QWidget

from psobp_desktop.data import words
from psobp_desktop.data.role_fields import ColumnChoice, HorizonsField, SignChoice, TypedRoleField
from psobp_desktop.data.titled import titled
from psobp_desktop.document.document import Document
from psobp_desktop.runtime.language import tr
from psobp_desktop.widgets.basics import STRETCH, button, column, holder, label, row, tip
from psobp_desktop.widgets.fitting import OneOrTwoLines
from psobp_engine.cohort.roles import Roles
from psobp_engine.cohort.visit_roles import SIGN_ROLES, OnsetRule, VisitRoles

_USUAL_ROLES = ("person", "visit_date", "birth", "exam_age", "systolic", "diastolic")
_CHOICE_LETTERS = 8  # six such choices fit beside the kind of table on a small screen
_THRESHOLDS_WIDTH = 76  # pixels


class VisitColumns(QWidget):
    """They stand beside the kind of table."""

    def __init__(self, document: Document) -> None:
        super().__init__()
        self.choices = {
            role: ColumnChoice(document, role, _CHOICE_LETTERS) for role in _USUAL_ROLES
        }
        titles = words.roles()
        self.setLayout(row(*(titled(titles[role], each) for role, each in self.choices.items())))


class VisitRule(QWidget):
    """What shows the onset, on one line, and a second line on request."""

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self.thresholds = _thresholds_field(document)
        self.signs = {role: SignChoice(document, role) for role in SIGN_ROLES}
        self.confirmed = _confirmation_box()
        self.month = ColumnChoice(document, "visit_month", _CHOICE_LETTERS)
        self.horizons = HorizonsField(document)
        self.more = button(tr("More…"), self._show_details, style="link")
        self._details = QWidget()
        month = _beside(words.roles()["visit_month"], self.month)
        horizons = _beside(self.horizons.title, self.horizons)
        self._details.setLayout(row(month, horizons, STRETCH, spacing=12))
        self.setLayout(column(self._rule_line(), self._details, spacing=6))
        self._details.hide()

        self.confirmed.clicked.connect(self._choose_confirmation)
        document.table_changed.connect(self._refresh)
        self._refresh()

    def _rule_line(self) -> QWidget:
        signs = row(
            _beside(tr("Onset at or above, mmHg"), self.thresholds),
            _beside(tr("or a diagnosis in"), self.signs["diagnosed"]),
            _beside(tr("or treatment in"), self.signs["treated"]),
            STRETCH,
            spacing=12,
        )
        rest = row(self.confirmed, self.more, STRETCH, spacing=12)
        return OneOrTwoLines(holder(signs), holder(rest))

    def _show_details(self) -> None:
        self._details.show()
        self.more.hide()

    def _refresh(self) -> None:
        roles = self._document.roles
        self.confirmed.setChecked(_rule(roles).confirmed)
        hides_a_choice = roles.visits and (roles.visits.visit_month or roles.horizons)
        if hides_a_choice:
            self._show_details()

    def _choose_confirmation(self) -> None:
        roles = self._document.roles
        rule = _rule(roles).but(confirmed=self.confirmed.isChecked())
        self._document.set_roles(tr("Change the onset rule"), _with_rule(roles, rule))


def _beside(title: str, field: QWidget) -> QLayout:
    field.setAccessibleName(title)
    return row(label(title, "muted", wrap=False), field, spacing=6)


def _thresholds_field(document: Document) -> TypedRoleField:
    field = TypedRoleField(
        document, tr("Change the onset rule"), text_of=_thresholds_text, change=_with_thresholds
    )
    field.setFixedWidth(_THRESHOLDS_WIDTH)
    field.setPlaceholderText(_thresholds_text(Roles()))
    tip(field, tr("Systolic and diastolic, such as 130/80. Reaching either shows the onset."))
    return field


def _confirmation_box() -> QCheckBox:
    box = QCheckBox(tr("Confirm at the next visit"))
    explanation = tr(
        "A high pressure counts only if the next visit shows the onset too. Each person's last "
        "visit then only confirms the one before it."
    )
    tip(box, explanation)
    return box


def _rule(roles: Roles) -> OnsetRule:
    return roles.visits.rule if roles.visits else OnsetRule()


def _with_rule(roles: Roles, rule: OnsetRule) -> Roles:
    return roles.but(visits=(roles.visits or VisitRoles()).but(rule=rule))


def _thresholds_text(roles: Roles) -> str:
    rule = _rule(roles)
    return f"{rule.systolic:g}/{rule.diastolic:g}"


def _with_thresholds(roles: Roles, text: str) -> Roles:
    """An emptied field brings back the usual ones."""
    rule = _rule(roles).with_typed_thresholds(text or _thresholds_text(Roles()))
    return _with_rule(roles, rule)
