"""Put a fit and what is known about its cohort into a model."""

import datetime
import math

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
from psobp_engine.tables.setup import ColumnSetup, Kind
from psobp_engine.training.baselines import fit_baselines
from psobp_engine.training.trained import Fit

_USUAL = (0.025, 0.975)
_LOWEST_SHARE = 0.75  # of the least value: a far lower weight or pressure is a slip
_ROUNDING_STEP = 0.3  # as a power of ten below the standard deviation: half of it at most
_SHARE_PLACES = 4


def assemble(
    cohort: Cohort, settings: Settings, fit: Fit, validation: Validation | None, stopped_early: bool
) -> Model:
    people = cohort.people.with_attributes(fit.attributes)
    predictors = {MODEL: fit.predictor, **fit_baselines(people)}
    attributes = []
    for at, setup in enumerate(people.attributes):
        known = people.values[~np.isnan(people.values[:, at]), at]
        if setup.kind == Kind.CATEGORY:  # a level that no training row has is unknown to the model
            present, known = np.unique(known, return_inverse=True)
            setup = _with_levels(setup, present)
            predictors = {name: _recoded(each, at, present) for name, each in predictors.items()}
        typical = predictors[MODEL].scorer.fills[at]
        attributes.append(_describe(setup, known, typical, len(people)))
    predictor = predictors.pop(MODEL)
    return Model(
        id=predictor.new_id(),
        app_version=__version__,
        date=datetime.date.today().isoformat(),
        condition=_condition(cohort),
        invented=cohort.table.invented,
        study=people.study,
        roles=cohort.roles.but(used=(), unused=()),
        attributes=tuple(attributes),
        other_columns=_other_columns(cohort, people),
        population=_population(cohort),
        horizons=people.horizons,
        settings=settings,
        stopped_early=stopped_early,
        predictor=predictor,
        baselines=predictors,
        validation=validation,
    )


def _condition(cohort: Cohort) -> Condition:
    if cohort.visits is None:
        return HYPERTENSION
    rule = cohort.visits.rule
    return HYPERTENSION.but(systolic=rule.systolic, diastolic=rule.diastolic)


def _population(cohort: Cohort) -> Population:
    """Every row tells what the model may answer, but a person's visits count once."""
    people = cohort.people
    population = people.study.population(people.outcome)
    return population.but(rows=len(cohort.counted), onsets=cohort.counted.outcome.onsets)


def _with_levels(setup: ColumnSetup, present: Floats) -> ColumnSetup:
    levels = tuple(setup.levels[int(position)] for position in present)
    merged = tuple((spelling, level) for spelling, level in setup.merged if level in levels)
    return setup.but(levels=levels, merged=merged)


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


def _describe(setup: ColumnSetup, known: Floats, typical: float, rows: int) -> Attribute:
    accepted = (float(known.min()), float(known.max()))
    if setup.kind == Kind.NUMBER:
        accepted = _widened(*accepted, deviation=float(known.std()))
    return Attribute(
        setup=setup,
        typical=typical,
        usual=np.quantile(known, _USUAL).tolist(),
        accepted=accepted,
        missing_share=round(1 - len(known) / rows, _SHARE_PLACES),
    )


def _widened(least: float, most: float, deviation: float) -> tuple[float, float]:
    """A standard deviation past each end, rounded outward to hide whose value the end was."""
    step = 10.0 ** math.floor(math.log10(deviation or 1) - _ROUNDING_STEP)
    low = max(least - deviation, _lowest_sensible(least, deviation))
    return math.floor(low / step) * step, math.ceil((most + deviation) / step) * step


def _lowest_sensible(least: float, deviation: float) -> float:
    if least < 0:
        return -np.inf
    is_well_above_zero = least > deviation / 2
    return _LOWEST_SHARE * least if is_well_above_zero else 0.0


def _other_columns(cohort: Cohort, people: People) -> tuple[ColumnSetup, ...]:
    """What else is needed to read a new export. A person column's levels would be identifiers."""
    table = cohort.table
    names = cohort.roles.but(person=None).role_by_column
    outcomes = [table[name].setup for name in names if name not in people.names]
    if cohort.visits:  # the levels of a diagnosis are what was written about patients
        outcomes = [setup.but(levels=(), merged=()) for setup in outcomes]
    derivations = [setup.derived for setup in (*outcomes, *people.attributes) if setup.derived]
    sources = [table[name].setup.but(levels=()) for each in derivations for name in each.sources]
    by_name = {setup.name: setup for setup in (*sources, *outcomes)}
    return tuple(by_name.values())
