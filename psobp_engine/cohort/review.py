"""All that the Data step says about a table and its roles, worked out in one go."""

from dataclasses import dataclass, replace

from psobp_engine.cohort.building import build_cohort
from psobp_engine.cohort.cohort import Cohort
from psobp_engine.cohort.events import could_hold_events
from psobp_engine.cohort.questions import EventQuestion, event_question, time_unit_question
from psobp_engine.cohort.requirements import require_trainable
from psobp_engine.cohort.roles import Roles
from psobp_engine.runtime.control import Control
from psobp_engine.runtime.messages import Message, Refusal
from psobp_engine.settings.settings import Preset
from psobp_engine.tables.problems import Problem, Question, find_problems, question_about
from psobp_engine.tables.table import Table


@dataclass(frozen=True)
class Review:
    table: Table
    roles: Roles
    problems: list[Problem]
    questions: list[Question]
    event_question: EventQuestion | None  # its answers are on offer even when none is needed
    cohort: Cohort | None
    obstacle: Message | None  # why training cannot start
    for_paper: Review | None = None  # if the Paper preset has a cohort of its own

    def under(self, preset: Preset) -> Review:
        if preset == "paper" and self.for_paper:
            return self.for_paper
        return self


def review(table: Table, roles: Roles, control: Control) -> Review:
    questions = _questions(table, control)
    cohort = None
    try:
        cohort = build_cohort(table, roles)
        control.checkpoint()
        obstacle = _obstacle(cohort)
    except Refusal as refusal:
        obstacle = refusal.message
    control.checkpoint()
    if obstacle and obstacle.code == "which_time_unit":
        duration = table[str(obstacle.values["column"])]
        questions = [question for question in questions if question.column != duration.name]
        questions.append(time_unit_question(duration))
    impossible = _impossible_rows(cohort) if cohort else []
    found = Review(
        table=table,
        roles=roles,
        problems=impossible + find_problems(table),
        questions=questions,
        event_question=_event_question(table, roles, obstacle),
        cohort=cohort,
        obstacle=obstacle,
    )
    if cohort and cohort.for_paper:
        for_paper = replace(found, cohort=cohort.for_paper, obstacle=_obstacle(cohort.for_paper))
        return replace(found, for_paper=for_paper)
    return found


def _obstacle(cohort: Cohort) -> Message | None:
    _ = cohort.fingerprint  # both are worked out here, off the window's thread
    _ = cohort.totals
    try:
        require_trainable(cohort)
    except Refusal as refusal:
        return refusal.message
    return None


def _event_question(table: Table, roles: Roles, obstacle: Message | None) -> EventQuestion | None:
    if obstacle and obstacle.code == "which_sign":
        return event_question(table[str(obstacle.values["column"])])
    column = table.find(roles.event) if roles.event else None
    return event_question(column) if column and could_hold_events(column) else None


def _questions(table: Table, control: Control) -> list[Question]:
    questions = []
    for column in table.columns:
        control.checkpoint()
        _ = column.reading  # read here, a column at a time, so that a stop is quick
        question = question_about(column)
        if question:
            questions.append(question)
    return questions


def _impossible_rows(cohort: Cohort) -> list[Problem]:
    return [
        Problem(
            kind="impossible",
            column=exclusion.column,
            rows=exclusion.rows,
            reason=Message("not_used", "Not used: {reason}", reason=exclusion.reason),
        )
        for exclusion in cohort.exclusions
        if exclusion.impossible
    ]
