"""The less usual parts of an outcome: other columns, how it is coded, visits and horizons."""

from collections.abc import Mapping

from PySide6.QtWidgets import QWidget

from psobp_desktop.data.role_fields import HorizonsField, TypedRoleField
from psobp_desktop.data.titled import titled
from psobp_desktop.document.document import Document
from psobp_desktop.runtime.language import say, tr
from psobp_desktop.widgets.basics import STRETCH, Choice, disable_unless, row, tip
from psobp_engine.cohort.onset_dating import typed_visit_gap
from psobp_engine.cohort.roles import EventCoding, Roles
from psobp_engine.cohort.study import Study

DETAIL_ROLES = ("time", "last_healthy", "exam_date")


class OutcomeDetails(QWidget):
    def __init__(self, document: Document, role_fields: Mapping[str, QWidget]) -> None:
        """`role_fields` choose the columns of `DETAIL_ROLES`."""
        super().__init__()
        self._document = document
        self.onset_value = Choice(letters=13)
        self.visit_gap = TypedRoleField(
            document, tr("Years between visits"), text_of=_visit_gap_text, change=_with_visit_gap
        )
        tip(
            self.visit_gap,
            tr("Where the age last healthy is unknown. 0: onsets are dated exactly."),
        )
        self.horizons = HorizonsField(document)
        self._of_follow_up = [titled(each.title, each) for each in (self.visit_gap, self.horizons)]
        marks = titled(tr("Onset is marked by"), self.onset_value)
        fields = (role_fields[role] for role in DETAIL_ROLES)
        self.setLayout(row(marks, *fields, *self._of_follow_up, STRETCH))

        self.onset_value.activated.connect(self._choose_onset_value)
        document.reviewed.connect(self._show_review)
        self._show_review()

    def show_study(self, study: Study) -> None:
        for field in self._of_follow_up:
            field.setVisible("last_healthy" in study.roles)

    def _show_review(self) -> None:
        review = self._document.review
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

    def _choose_onset_value(self) -> None:
        roles = self._document.roles.but(event_coding=self.onset_value.value)
        self._document.set_roles(tr("Change a role"), roles)


def has_details(roles: Roles) -> bool:
    """Whether any is set, so that hiding them would hide a choice."""
    has_column = any(role in roles.outcome_columns for role in DETAIL_ROLES)
    return has_column or bool(roles.event_coding or roles.horizons) or roles.visit_gap is not None


def _visit_gap_text(roles: Roles) -> str:
    return "" if roles.visit_gap is None else f"{roles.visit_gap:g}"


def _with_visit_gap(roles: Roles, text: str) -> Roles:
    return roles.but(visit_gap=typed_visit_gap(text) if text else None)
