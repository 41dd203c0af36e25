"""Test a saved model on a new table."""

from dataclasses import replace

import numpy as np

from psobp_engine.cohort.cohort import MIN_PEOPLE, build_cohort
from psobp_engine.cohort.outcome import Exclusion
from psobp_engine.model.intake import read_patients
from psobp_engine.model.model import Model
from psobp_engine.runtime.messages import Message, Refusal
from psobp_engine.tables.recipe import apply_setups
from psobp_engine.tables.table import Table
from psobp_engine.validation.evaluation import Evaluation
from psobp_engine.validation.held_out import horizons_for, predict_held_out
from psobp_engine.validation.importance import importance_losses
from psobp_engine.validation.summary import summarise


def evaluate(model: Model, table: Table) -> Evaluation:
    """Rows that the model would refuse to answer are counted and left out."""
    ages = [each.setup for each in model.attributes if each.setup.name == model.roles.exam_age]
    table = apply_setups(table, [*model.other_columns, *ages])
    person = model.roles.person if table.find(model.roles.person or "") else None
    cohort = build_cohort(table, model.roles.but(person=person, unused=tuple(table.names)))
    patients, people = read_patients(model, table), cohort.people
    refused = patients.refused[people.rows]
    setups = tuple(attribute.setup for attribute in model.attributes)
    people = replace(people, attributes=setups, values=patients.values[people.rows]).take(~refused)
    exclusions = cohort.exclusions
    if refused.any():
        reason = Message("outside_model", "values outside the model's data")
        exclusions += (Exclusion(reason, cohort.people.rows[refused], model.names[0], True),)
    cohort = replace(cohort, people=people, exclusions=exclusions, left_out={}, notices=())
    if len(people) < MIN_PEOPLE or not people.outcome.seen.any():
        raise Refusal(
            "too_few_to_test",
            "Too few rows to test on: {needed} are needed, some with an onset. {account}.",
            needed=MIN_PEOPLE,
            account=cohort.account,
        )
    horizons = horizons_for(people.outcome, model.population.follow_up)
    predictors = {"model": model.predictor} | {str(k): v for k, v in model.baselines.items()}
    scored = {name: (each, each.scorer.score(people.values)) for name, each in predictors.items()}
    shuffled = importance_losses(model.predictor, np.arange(len(setups)).tolist(), people, horizons)
    held_out = predict_held_out(people, scored, horizons, shuffled)
    return Evaluation(cohort, held_out, summarise(held_out, model.names))
