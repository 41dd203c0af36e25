"""Test a saved model on a new table."""

from dataclasses import replace

import numpy as np

from psobp_engine.cohort.building import build_cohort
from psobp_engine.cohort.cohort import Cohort
from psobp_engine.cohort.exclusions import Exclusion
from psobp_engine.cohort.horizons import known_times, usual_horizons
from psobp_engine.cohort.identity import columns_meaning
from psobp_engine.cohort.outcome_columns import READING_NOTICES
from psobp_engine.cohort.people import People
from psobp_engine.cohort.requirements import MIN_PEOPLE, require_sound_outcome
from psobp_engine.cohort.roles import Roles
from psobp_engine.model.intake import find_columns, read_patients
from psobp_engine.model.model import Model
from psobp_engine.runtime.arrays import Flags
from psobp_engine.runtime.messages import Message, Refusal
from psobp_engine.tables.meaning import HISTORY, Meaning
from psobp_engine.tables.problems import require_settled
from psobp_engine.tables.setup import Fault
from psobp_engine.tables.table import Table
from psobp_engine.validation.evaluation import Evaluation, Filling, Overlap
from psobp_engine.validation.held_out import predict_held_out
from psobp_engine.validation.new_table import read_like_training, usual_roles
from psobp_engine.validation.overlap import TrainingData, rows_in_training
from psobp_engine.validation.scoring import scoring_for
from psobp_engine.validation.summary import summarise


def evaluate(
    model: Model, table: Table, roles: Roles | None = None, training: TrainingData | None = None
) -> Evaluation:
    """Rows that were in training, or that the model would not answer, are counted and left out.

    `roles` are the table's, if they differ from `usual_roles`.
    """
    cohort = _outcomes(model, table, roles or usual_roles(model, table))
    require_sound_outcome(cohort)
    overlap = None
    if training:
        was_trained = rows_in_training(cohort, training.cohort)
        overlap = Overlap(int(was_trained.sum()), may_be_more=training.has_changed)
        cohort = _without_trained(cohort, was_trained)
    cohort = _answerable(model, cohort)
    people = cohort.people
    if len(people) < MIN_PEOPLE or not people.outcome.onsets:
        if overlap and overlap.rows:
            return Evaluation(cohort, held_out=None, validation=None, overlap=overlap, filled=())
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
    reach = (model.population.risk_times.shortest, model.population.follow_up)
    held_out = replace(held_out, reach=reach)
    validation = summarise(held_out, model.names)
    return Evaluation(cohort, held_out, validation, overlap, _fillings(model, people))


def read_training(model: Model, table: Table) -> TrainingData:
    """From the table that the model is said to have learnt from."""
    roles = usual_roles(model, table).but(only=model.roles.only)
    table = read_like_training(model, table, roles)
    return TrainingData(build_cohort(table, _with_present_exam_age(model, table, roles)))


def _without_trained(cohort: Cohort, was_trained: Flags) -> Cohort:
    if not was_trained.any():
        return cohort
    reason = Message("in_training", "of people who were in training")
    exclusion = Exclusion(reason, cohort.people.rows[was_trained], column=None, impossible=False)
    people = cohort.people.take(~was_trained)
    return replace(cohort, people=people, exclusions=(*cohort.exclusions, exclusion))


def _fillings(model: Model, people: People) -> tuple[Filling, ...]:
    """The most filled first. A first visit has no history, which is no gap in the table."""
    gaps = np.isnan(people.values).sum(axis=0).tolist()
    fillings = [
        Filling(attribute, rows)
        for attribute, rows in zip(model.attributes, gaps, strict=True)
        if rows and attribute.meaning not in HISTORY
    ]
    return tuple(sorted(fillings, key=lambda filling: -filling.rows))


def _with_present_exam_age(model: Model, table: Table, roles: Roles) -> Roles:
    """Without the model's column of exam ages, if this table lacks it and can do without."""
    can_find_exam_age = roles.time or roles.exam_date
    if can_find_exam_age and roles.exam_age == model.roles.exam_age:
        return roles.but(exam_age=roles.within(table).exam_age)
    return roles


def _outcomes(model: Model, table: Table, roles: Roles) -> Cohort:
    """The table's rows under these roles, with no attributes yet."""
    table = read_like_training(model, table, roles)
    if model.roles.visits and not (roles.onset_age or roles.time):
        _require_systolic(table, roles)
    roles = _with_present_exam_age(model, table, roles)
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


def _require_systolic(table: Table, roles: Roles) -> None:
    """Visits show the onset by their pressures, so those cannot be filled in."""
    named = table.find(roles.visits.systolic) if roles.visits and roles.visits.systolic else None
    columns = [named] if named else columns_meaning(table, Meaning.SYSTOLIC)
    if all(np.all(column.faults == Fault.MISSING) for column in columns):
        raise Refusal(
            "no_systolic_to_test",
            "{table} has no systolic pressures, so its visits cannot show who had the onset.",
            table=table.name,
        )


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
    require_settled(find_columns(model, cohort.table).values())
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
