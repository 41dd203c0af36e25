"""Test a saved model on a new table."""

from dataclasses import dataclass, replace

from psobp_engine.cohort.building import build_cohort
from psobp_engine.cohort.cohort import Cohort
from psobp_engine.cohort.exclusions import Exclusion
from psobp_engine.cohort.requirements import MIN_PEOPLE
from psobp_engine.model.figures import Validation
from psobp_engine.model.intake import read_patients
from psobp_engine.model.model import Model
from psobp_engine.runtime.messages import Message, Refusal
from psobp_engine.tables.recipe import apply_setups
from psobp_engine.tables.table import Table
from psobp_engine.validation.held_out import HeldOut, predict_held_out
from psobp_engine.validation.scoring import scoring_for
from psobp_engine.validation.summary import summarise


@dataclass(frozen=True)
class Evaluation:
    cohort: Cohort
    held_out: HeldOut
    validation: Validation


def evaluate(model: Model, table: Table) -> Evaluation:
    """Rows that the model would refuse to answer are counted and left out."""
    cohort = _answerable(model, _outcomes(model, table))
    people = cohort.people
    if len(people) < MIN_PEOPLE or not people.outcome.onsets:
        raise Refusal(
            "too_few_to_test",
            "Too few rows to test on: {needed} are needed, some with an onset. {account}.",
            needed=MIN_PEOPLE,
            account=cohort.account,
        )
    scoring = scoring_for(model.study, people.outcome, model.population.follow_up)
    attributes = list(range(len(model.attributes)))
    held_out = predict_held_out(people, scoring, model.predictor, attributes, model.baselines)
    return Evaluation(cohort, held_out, summarise(held_out, model.names))


def _outcomes(model: Model, table: Table) -> Cohort:
    """The table's rows under the model's roles, with no attributes yet."""
    setups = list(model.other_columns)
    if model.exam_age:
        setups.append(model.exam_age.setup)
    table = apply_setups(table, setups)
    roles = model.roles.but(unused=tuple(table.names))
    if roles.person and not table.find(roles.person):
        roles = roles.but(person=None)
    return build_cohort(table, roles)


def _answerable(model: Model, cohort: Cohort) -> Cohort:
    """The cohort with the model's attributes, and only the rows that it answers."""
    patients = read_patients(model, cohort.table)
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
    return replace(
        cohort, people=people.take(~refused), exclusions=exclusions, left_out={}, notices=()
    )
