"""The less usual parts of an outcome: other columns, how it is coded, visits and horizons."""

from collections.abc import Callable, Mapping

from PySide6.QtWidgets import QLineEdit, QWidget

from psobp_desktop.data.titled import titled
from psobp_desktop.document.document import Document
from psobp_desktop.runtime.language import say, tr
from psobp_desktop.widgets.basics import STRETCH, Choice, disable_unless, row, tip
from psobp_engine.cohort.horizons import typed_horizons
from psobp_engine.cohort.onset_dating import typed_visit_gap
from psobp_engine.cohort.roles import EventCoding, Roles
from psobp_engine.cohort.study import Study
from psobp_engine.runtime.messages import Refusal

DETAIL_ROLES = ("time", "last_healthy", "exam_date")
_FIELD_WIDTH = 150


class OutcomeDetails(QWidget):
    def __init__(self, document: Document, role_fields: Mapping[str, QWidget]) -> None:
        """`role_fields` choose the columns of `DETAIL_ROLES`."""
        super().__init__()
        self._document = document
        self.onset_value = Choice(letters=13)
        self.visit_gap = _short_field(
            tr("Where the age last healthy is unknown. 0: onsets are dated exactly.")
        )
        self.horizons = _short_field(tr("The years within which risks are given, such as 1, 3."))
        self._of_follow_up = (
            titled(tr("Years between visits"), self.visit_gap),
            titled(tr("Risks within, years"), self.horizons),
        )
        marks = titled(tr("Onset is marked by"), self.onset_value)
        fields = (role_fields[role] for role in DETAIL_ROLES)
        self.setLayout(row(marks, *fields, *self._of_follow_up, STRETCH))

        self.onset_value.activated.connect(self._choose_onset_value)
        self.visit_gap.editingFinished.connect(self._type_visit_gap)
        self.horizons.editingFinished.connect(self._type_horizons)
        document.reviewed.connect(self._show_review)
        self._show_review()

    def show_roles(self, roles: Roles, study: Study) -> None:
        for field in self._of_follow_up:
            field.setVisible("last_healthy" in study.roles)
        if not self.visit_gap.isModified():
            self.visit_gap.setText("" if roles.visit_gap is None else f"{roles.visit_gap:g}")
        if not self.horizons.isModified():
            self.horizons.setText(_listed(roles.horizons))

    def _show_review(self) -> None:
        """What was worked out from the table stands in each empty field."""
        review = self._document.review
        cohort = review.cohort if review else None
        question = review.event_question if review else None
        answers = question.answers if question else ()
        options: dict[EventCoding | None, str] = {None: tr("Automatic")}
        options |= {answer.coding: say(answer.text) for answer in answers}
        chosen = self._document.roles.event_coding
        if chosen and chosen not in options:  # several values, or those of another export
            options[chosen] = ", ".join(chosen.onset)
        self.onset_value.offer(options)
        self.onset_value.select(chosen)
        disable_unless(self.onset_value, answers, tr("Choose who had the onset first."))
        horizons = cohort.people.horizons if cohort else ()
        self.horizons.setPlaceholderText(_listed(horizons) or tr("Automatic"))

    def _choose_onset_value(self) -> None:
        roles = self._document.roles.but(event_coding=self.onset_value.value)
        self._document.set_roles(tr("Change a role"), roles)

    def _type_visit_gap(self) -> None:
        def change(roles: Roles, text: str) -> Roles:
            return roles.but(visit_gap=typed_visit_gap(text) if text else None)

        self._apply(self.visit_gap, tr("Years between visits"), change)

    def _type_horizons(self) -> None:
        def change(roles: Roles, text: str) -> Roles:
            return roles.but(horizons=typed_horizons(text))

        self._apply(self.horizons, tr("Risks within, years"), change)

    def _apply(self, field: QLineEdit, title: str, change: Callable[[Roles, str], Roles]) -> None:
        if not field.isModified():
            return
        field.setModified(False)
        document = self._document
        try:
            document.set_roles(title, change(document.roles, field.text().strip()))
        except Refusal as refusal:
            document.refuse(refusal.message)
            self.show_roles(document.roles, document.roles.study)


def has_details(roles: Roles) -> bool:
    """Whether any is set, so that hiding them would hide a choice."""
    has_column = any(role in roles.outcome_columns for role in DETAIL_ROLES)
    return has_column or bool(roles.event_coding or roles.horizons) or roles.visit_gap is not None


def _short_field(hint: str) -> QLineEdit:
    field = QLineEdit(placeholderText=tr("Automatic"))
    field.setFixedWidth(_FIELD_WIDTH)
    tip(field, hint)
    return field


def _listed(horizons: tuple[float, ...]) -> str:
    return ", ".join(f"{years:g}" for years in horizons)
