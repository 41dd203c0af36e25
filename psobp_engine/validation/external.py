"""Test a saved model on a new table."""

from dataclasses import dataclass, replace

from psobp_engine.cohort.building import build_cohort
from psobp_engine.cohort.cohort import Cohort
from psobp_engine.cohort.exclusions import Exclusion
from psobp_engine.cohort.horizons import known_times, usual_horizons
from psobp_engine.cohort.outcome_columns import READING_NOTICES
from psobp_engine.cohort.people import People
from psobp_engine.cohort.requirements import MIN_PEOPLE, require_sound_outcome
from psobp_engine.cohort.roles import Roles
from psobp_engine.model.figures import Validation
from psobp_engine.model.intake import read_patients
from psobp_engine.model.model import Model
from psobp_engine.runtime.messages import Message, Refusal
from psobp_engine.tables.table import Table
from psobp_engine.validation.held_out import HeldOut, predict_held_out
from psobp_engine.validation.new_table import read_like_training, usual_roles
from psobp_engine.validation.scoring import scoring_for
from psobp_engine.validation.summary import summarise


@dataclass(frozen=True)
class Evaluation:
    cohort: Cohort
    held_out: HeldOut
    validation: Validation


def evaluate(model: Model, table: Table, roles: Roles | None = None) -> Evaluation:
    """Rows that the model would refuse to answer are counted and left out.

    `roles` are the table's, if they differ from `usual_roles`.
    """
    cohort = _outcomes(model, table, roles or usual_roles(model, table))
    require_sound_outcome(cohort)
    cohort = _answerable(model, cohort)
    people = cohort.people
    if len(people) < MIN_PEOPLE or not people.outcome.onsets:
        raise Refusal(
            "too_few_to_test",
            "Too few rows to test on: {needed} are needed, some with an onset. {account}.",
            needed=MIN_PEOPLE,
            account=cohort.account,
        )
    people = replace(people, horizons=_shared_horizons(model, people))
    scoring = scoring_for(people, model.population.follow_up)
    attributes = list(range(len(model.attributes)))
    held_out = predict_held_out(people, scoring, model.predictor, attributes, model.baselines)
    return Evaluation(cohort, held_out, summarise(held_out, model.names))


def _outcomes(model: Model, table: Table, roles: Roles) -> Cohort:
    """The table's rows under these roles, with no attributes yet."""
    table = read_like_training(model, table, roles)
    can_find_exam_age = roles.time or roles.exam_date
    if can_find_exam_age and roles.exam_age == model.roles.exam_age:
        roles = roles.but(exam_age=roles.within(table).exam_age)
    _require_outcome_columns(table, roles)
    if roles.study is not model.study:
        raise Refusal(
            "another_study",
            "The model is of the kind “{kind}”, and these roles are of another.",
            kind=model.study.title,
        )
    roles = roles.but(unused=tuple(table.names))
    cohort = build_cohort(table, roles)
    is_undated = roles.visit_gap is None and not cohort.people.outcome.between_visits.any()
    if is_undated and model.roles.visit_gap:  # the analyst knew of visits that show no rounds
        return build_cohort(table, roles.but(visit_gap=model.roles.visit_gap))
    return cohort


def _require_outcome_columns(table: Table, roles: Roles) -> None:
    for role, name in roles.outcome_columns.items():
        if not table.find(name):
            raise Refusal(
                "no_outcome_column",
                "{table} has no column “{name}”. Rename the one that takes its place, or give it "
                "to psobp with {option}. The columns are: {columns}.",
                table=table.name,
                name=name,
                option=f"--{role.replace('_', '-')}",
                columns=table.names,
            )


def _shared_horizons(model: Model, people: People) -> tuple[float, ...]:
    """The model's horizons that this table can judge; failing those, a time that both know."""
    if not model.horizons:
        return ()
    known = known_times(people.outcome).shared_with(model.population.risk_times)
    if known.shortest > known.longest:
        raise Refusal(
            "no_shared_horizon",
            "This table's follow-up covers none of the times for which the model gives risks.",
        )
    return tuple(filter(known.holds, model.horizons)) or usual_horizons(people.outcome, known)


def _answerable(model: Model, cohort: Cohort) -> Cohort:
    """The cohort with the model's attributes, and only the rows that it answers."""
    exam_age = cohort.roles.exam_age
    patients = read_patients(model, cohort.table, current_age=exam_age)
    rows = cohort.people.rows
    refused = patients.refused[rows]
    people = replace(
        cohort.people,
        attributes=tuple(attribute.setup for attribute in model.attributes),
        values=patients.values[rows],
    )
    exclusions = cohort.exclusions
    if refused.any():
        reason = Message("outside_model", "values outside the model's data")
        exclusions += (Exclusion(reason, rows[refused], model.names[0], impossible=True),)
    notices = cohort.notices
    if cohort.visits is None:
        notices = tuple(each for each in notices if each.code in READING_NOTICES)
    return replace(
        cohort, people=people.take(~refused), exclusions=exclusions, left_out={}, notices=notices
    )
