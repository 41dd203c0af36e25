"""Put a fit and what is known about its cohort into a model."""

import datetime
from typing import NamedTuple

import numpy as np

from psobp_engine import __version__
from psobp_engine.cohort.cohort import Cohort
from psobp_engine.cohort.condition import HYPERTENSION, Condition
from psobp_engine.cohort.people import People
from psobp_engine.cohort.population import Population
from psobp_engine.model.attribute import Attribute
from psobp_engine.model.encoding import Input
from psobp_engine.model.figures import MODEL, Validation
from psobp_engine.model.model import Model
from psobp_engine.model.predictor import Predictor
from psobp_engine.runtime.arrays import Floats
from psobp_engine.settings.settings import Settings
from psobp_engine.tables.column import Column
from psobp_engine.tables.setup import ColumnSetup, Kind
from psobp_engine.training.baselines import fit_baselines
from psobp_engine.training.description import describe_category, describe_number
from psobp_engine.training.kept_words import kept_roles, shared_words, with_shared_spellings
from psobp_engine.training.trained import Fit


class DescribedFit(NamedTuple):
    attributes: tuple[Attribute, ...]
    predictor: Predictor
    baselines: dict[str, Predictor]


def assemble(
    cohort: Cohort, settings: Settings, fit: Fit, validation: Validation | None, stopped_early: bool
) -> Model:
    people = cohort.people.with_attributes(fit.attributes)
    described = describe_fit(cohort.people, fit)
    predictor = described.predictor
    attributes = [_with_shared_spellings(each, cohort) for each in described.attributes]
    return Model(
        id=predictor.new_id(),
        app_version=__version__,
        date=datetime.date.today().isoformat(),
        condition=_condition(cohort),
        invented=cohort.table.invented,
        study=people.study,
        roles=kept_roles(cohort.roles, cohort.table),
        attributes=tuple(attributes),
        other_columns=_other_columns(cohort, people),
        population=population_of(cohort),
        horizons=people.horizons,
        settings=settings,
        stopped_early=stopped_early,
        predictor=predictor,
        baselines=described.baselines,
        validation=validation,
    )


def describe_fit(people: People, fit: Fit) -> DescribedFit:
    """The attributes that a fit reads, with its predictor and baselines over just their levels."""
    people = people.with_attributes(fit.attributes)
    predictors = {MODEL: fit.predictor, **fit_baselines(people)}
    attributes = []
    for at, setup in enumerate(people.attributes):
        values = people.values[:, at]
        if setup.kind == Kind.NUMBER:
            typical = predictors[MODEL].scorer.fills[at]
            attributes.append(describe_number(setup, values, people.person, typical))
            continue
        # A level that no training row has is unknown to the model.
        present = np.unique(values[~np.isnan(values)])
        predictors = {name: _recoded(each, at, present) for name, each in predictors.items()}
        levels = tuple(setup.levels[int(position)] for position in present)
        attribute = describe_category(
            setup.but(levels=levels),
            values=np.where(np.isnan(values), np.nan, np.searchsorted(present, values)),
            typical=predictors[MODEL].scorer.fills[at],
            has_rare_levels=setup.name in people.pooled,
        )
        attributes.append(attribute)
    predictor = predictors.pop(MODEL)
    return DescribedFit(tuple(attributes), predictor, baselines=predictors)


def _with_shared_spellings(attribute: Attribute, cohort: Cohort) -> Attribute:
    setup = attribute.setup
    if setup.kind == Kind.NUMBER:
        return attribute
    return attribute.but(setup=with_shared_spellings(setup, cohort.table[setup.name]))


def _condition(cohort: Cohort) -> Condition:
    if cohort.visits is None:
        return HYPERTENSION
    rule = cohort.visits.rule
    return HYPERTENSION.but(systolic=rule.systolic, diastolic=rule.diastolic)


def population_of(cohort: Cohort) -> Population:
    """Every row tells what the model may answer, but a person's visits count once."""
    people = cohort.people
    population = people.study.population(people.outcome)
    return population.but(rows=len(cohort.counted), onsets=cohort.counted.outcome.onsets)


def _recoded(predictor: Predictor, attribute: int, present: Floats) -> Predictor:
    """The same predictor, for a category whose levels `present` are numbered 0, 1, 2..."""
    positions = tuple(map(float, range(len(present))))

    def recode(each: Input) -> Input:
        if each.attribute != attribute:
            return each
        return each.but(x=positions, y=tuple(np.interp(present, each.x, each.y).tolist()))

    fills = list(predictor.scorer.fills)
    fills[attribute] = float(np.searchsorted(present, fills[attribute]))
    return predictor.but(scorer=predictor.scorer.with_inputs(recode).with_fills(tuple(fills)))


def _other_columns(cohort: Cohort, people: People) -> tuple[ColumnSetup, ...]:
    """What else is needed to read a new export. A person column's levels would be identifiers."""
    table = cohort.table
    names = cohort.roles.but(person=None).role_by_column
    outcomes = [_outcome_setup(table[name]) for name in names if name not in people.names]
    if cohort.visits:  # the levels of a diagnosis are what was written about patients
        outcomes = [setup.but(levels=(), merged=()) for setup in outcomes]
    derivations = [setup.derived for setup in (*outcomes, *people.attributes) if setup.derived]
    source_names = [name for each in derivations for name in each.sources]
    sources = [table[name].setup.but(levels=(), merged=()) for name in source_names]
    by_name = {setup.name: setup for setup in (*sources, *outcomes)}
    return tuple(by_name.values())


def _outcome_setup(column: Column) -> ColumnSetup:
    setup = column.setup
    merged_into = [level for _, level in setup.merged]
    shared = (*shared_words(column, setup.levels), *merged_into)
    levels = tuple(level for level in setup.levels if level in shared)
    return with_shared_spellings(setup.but(levels=levels), column)
