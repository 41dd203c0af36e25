"""What the review has to say above the table: questions first, then obstacles, then remarks."""

from collections.abc import Callable
from functools import partial

from psobp_desktop.data.notes_dialog import NotesDialog
from psobp_desktop.document.document import Document
from psobp_desktop.runtime.language import say, tr
from psobp_desktop.widgets.notice import Notices
from psobp_engine.cohort.cohort import Cohort
from psobp_engine.cohort.doubts import IN_DOUBT, DoubtAnswer
from psobp_engine.cohort.questions import EventQuestion
from psobp_engine.cohort.review import Review
from psobp_engine.cohort.roles import EventCoding, Roles
from psobp_engine.cohort.visit_roles import Sign
from psobp_engine.runtime.messages import Message
from psobp_engine.tables.editing.edits import set_up
from psobp_engine.tables.problems import Question
from psobp_engine.tables.setup import Kind, Spelling
from psobp_engine.tables.table import Table

_MOST_NOTICES = 3  # more would crowd the table out. An obstacle is shown even so
_MOST_NOTICES_OF_VISITS = 2  # the onset rule takes a line of its own

# Codes of the engine's messages.
_ASKED_AS_A_QUESTION = ("ambiguous", "which_time_unit")
_WHICH_EVENT = "which_event"
_WHICH_SIGN = "which_sign"
_UNDATED_SIGN = "undated_sign"
_DURATION_FOR_AGE = "duration_for_age"
_GUESSED_VISITS = "dated_by_rounds"
_NO_ONSET_AGE = ("no_onset_column", "date_for_age")
_SAID_ELSEWHERE = ("bad_cells", "healthy_as_cases")  # in the problem list, and as an obstacle
_SERIOUS_REMARK = "leak_used"


class ReviewNotices(Notices):
    def __init__(
        self,
        document: Document,
        derive_column: Callable[[], None],
        ask_visit_gap: Callable[[], None],
    ) -> None:
        """`derive_column` is offered where two dates could give the missing onset age."""
        super().__init__()
        self._document = document
        self._derive_column = derive_column
        self._ask_visit_gap = ask_visit_gap

    def show_review(self, review: Review, shortfall: str) -> None:
        """`shortfall` is what the chosen kind of study lacks. It comes before any obstacle."""
        self.clear()
        for question in review.questions[:_MOST_NOTICES]:
            self._add_question(question)
        if shortfall:
            self.add(shortfall, "warning")
        elif review.obstacle:
            self._add_obstacle_or_question(review.obstacle, review)
        most = _MOST_NOTICES_OF_VISITS if review.roles.visits else _MOST_NOTICES
        self._add_remarks(_remarks(review), room=max(most - len(self.texts), 0))

    def _add_obstacle_or_question(self, obstacle: Message, review: Review) -> None:
        question = review.event_question
        if obstacle.code == _WHICH_EVENT and question:
            self._add_event_question(question, self._settle_coding)
        elif obstacle.code == _WHICH_SIGN and question:
            self._add_event_question(question, partial(self._settle_sign, obstacle))
        elif obstacle.code == _UNDATED_SIGN:
            links = {
                tr("Known then"): partial(self._keep_sign, obstacle),
                tr("Known only later"): partial(self._drop_sign, obstacle),
            }
            self.add(obstacle.values["question"], "warning", links)
        elif obstacle.code == IN_DOUBT and review.cohort:
            self._add_doubt(review.cohort)
        elif obstacle.code not in _ASKED_AS_A_QUESTION:
            self._add_obstacle(obstacle, review.table)

    def _add_doubt(self, cohort: Cohort) -> None:
        """One at a time, since an answer may settle the others."""
        doubt = cohort.doubts[0]
        links = {
            say(answer.text): partial(self._settle_doubt, answer, cohort.roles)
            for answer in doubt.answers
        }
        self.add(doubt.text, "warning", links)

    def _settle_doubt(self, answer: DoubtAnswer, asked_under: Roles) -> None:
        roles = answer.recorded_in(self._document.roles, asked_under)
        self._document.set_roles(tr("Change a role"), roles)

    def _add_remarks(self, remarks: list[Message], room: int) -> None:
        """If they do not all fit, the last line ends in a link to them."""
        for remark in remarks[:room]:
            self._add_remark(remark)
        if len(remarks) > room:
            caption = tr("{n:,} more {n:note|notes}…", n=len(remarks) - room)
            self.add_link(caption, lambda: NotesDialog(self, remarks).open())

    def _add_remark(self, remark: Message) -> None:
        links = {}
        if remark.code == _GUESSED_VISITS:
            links[tr("Change…")] = self._ask_visit_gap
        self.add(remark, "warning" if remark.code == _SERIOUS_REMARK else "info", links)

    def _add_event_question(
        self, question: EventQuestion, settle: Callable[[EventCoding], None]
    ) -> None:
        links = {say(answer.text): partial(settle, answer.coding) for answer in question.answers}
        self.add(question.text, "warning", links)

    def _settle_sign(self, obstacle: Message, coding: EventCoding) -> None:
        sign = Sign(column=obstacle.values["column"], values=coding.onset, others=coding.none)
        self._set_sign(obstacle, sign)

    def _keep_sign(self, obstacle: Message) -> None:
        self._set_sign(obstacle, Sign(column=obstacle.values["column"], known_at_first=True))

    def _drop_sign(self, obstacle: Message) -> None:
        roles = self._document.roles.assigned(obstacle.values["column"], "unused")
        self._document.set_roles(tr("Change a role"), roles)

    def _set_sign(self, obstacle: Message, sign: Sign) -> None:
        roles = self._document.roles
        if roles.visits:
            visits = roles.visits.with_sign(obstacle.values["role"], sign)
            self._document.set_roles(tr("Change a role"), roles.but(visits=visits))

    def _settle_coding(self, coding: EventCoding) -> None:
        self._document.set_roles(tr("Change a role"), self._document.roles.but(event_coding=coding))

    def _make_it_the_time(self, name: str) -> None:
        self._document.set_roles(tr("Change a role"), self._document.roles.assigned(name, "time"))

    def _add_question(self, question: Question) -> None:
        links = {
            say(answer.text): partial(self._settle_spelling, question.column, answer.spelling)
            for answer in question.answers
        }
        self.add(question.text, "warning", links)

    def _add_obstacle(self, obstacle: Message, table: Table) -> None:
        dates = [column for column in table.columns if column.kind == Kind.DATE]
        links = {}
        if obstacle.code in _NO_ONSET_AGE and len(dates) > 1:
            links[tr("Work it out from two dates…")] = self._derive_column
        if obstacle.code == _DURATION_FOR_AGE:
            name = obstacle.values["column"]
            links[tr("Use it as the length of follow-up")] = partial(self._make_it_the_time, name)
        self.add(obstacle, "warning", links)

    def _settle_spelling(self, name: str, spelling: Spelling) -> None:
        table = self._document.table
        setup = table[name].setup.but(spelling=spelling)
        if spelling.bare_unit:
            setup = setup.but(unit=spelling.bare_unit)
        change = partial(set_up, at=table.names.index(name), setup=setup)
        self._document.edit(tr("Set up a column"), change)


def _remarks(review: Review) -> list[Message]:
    """Those on the cohort, then those on how the file was read."""
    on_cohort = []
    if review.cohort:
        on_cohort = [each for each in review.cohort.notices if each.code not in _SAID_ELSEWHERE]
    return [*on_cohort, *review.table.notes]
