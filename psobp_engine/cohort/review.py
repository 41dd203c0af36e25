"""All that the Data step says about a table and its roles, worked out in one go."""

from dataclasses import dataclass

from psobp_engine.cohort.building import build_cohort
from psobp_engine.cohort.cohort import Cohort
from psobp_engine.cohort.requirements import require_trainable
from psobp_engine.cohort.roles import Roles
from psobp_engine.runtime.control import Control
from psobp_engine.runtime.messages import Message, Refusal
from psobp_engine.tables.problems import Problem, Question, find_problems, question_about
from psobp_engine.tables.table import Table


@dataclass(frozen=True)
class Review:
    table: Table
    roles: Roles
    problems: list[Problem]
    questions: list[Question]
    cohort: Cohort | None
    obstacle: Message | None  # why training cannot start


def review(table: Table, roles: Roles, control: Control) -> Review:
    questions = _questions(table, control)
    cohort = None
    obstacle = None
    try:
        cohort = build_cohort(table, roles)
        control.checkpoint()
        _ = cohort.fingerprint  # hashed here, off the window's thread
        require_trainable(cohort)
    except Refusal as refusal:
        obstacle = refusal.message
    control.checkpoint()
    impossible = _impossible_rows(cohort) if cohort else []
    return Review(table, roles, impossible + find_problems(table), questions, cohort, obstacle)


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
