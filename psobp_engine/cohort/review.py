"""All that the Data step says about a table and its roles, worked out in one go."""

from dataclasses import dataclass

from psobp_engine.cohort.cohort import Cohort, build_cohort, require_trainable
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
    questions = []
    for column in table.columns:
        control.checkpoint()
        if column.reading and (question := question_about(column)):
            questions.append(question)
    cohort = obstacle = None
    try:
        cohort = build_cohort(table, roles)
        control.checkpoint()
        _ = cohort.fingerprint  # hashed here, off the window's thread
        require_trainable(cohort)
    except Refusal as refusal:
        obstacle = refusal.message
    control.checkpoint()
    problems = find_problems(table)
    if cohort:
        impossible = [e for e in cohort.exclusions if e.impossible]
        problems = [
            Problem(
                "impossible",
                e.column,
                e.rows,
                Message("not_used", "Not used: {reason}", reason=e.reason),
            )
            for e in impossible
        ] + problems
    return Review(table, roles, problems, questions, cohort, obstacle)
