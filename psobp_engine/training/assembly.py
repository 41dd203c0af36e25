"""Put a fit and what is known about its cohort into a model."""

import datetime
import math

import numpy as np

from psobp_engine import __version__
from psobp_engine.cohort.cohort import Cohort, People
from psobp_engine.cohort.outcome import Outcome
from psobp_engine.cohort.roles import OUTCOME_ROLES, Study
from psobp_engine.model.model import Attribute, Model, Population, Predictor, Validation
from psobp_engine.model.scorers import Networks
from psobp_engine.runtime.arrays import Floats
from psobp_engine.settings.settings import Settings
from psobp_engine.tables.setup import ColumnSetup, Kind
from psobp_engine.training.calibration import fit_baseline
from psobp_engine.training.fit import Fit

_AGE_MARGIN = 2
_ADULT = 18
_STILL_FOLLOWED = 10


def assemble(
    cohort: Cohort, settings: Settings, fit: Fit, validation: Validation | None, stopped_early: bool
) -> Model:
    people = cohort.people.with_attributes(fit.attributes)
    predictors = [
        fit.predictor,
        fit_baseline(people, linear=True),
        fit_baseline(people, linear=False),
    ]
    attributes = []
    for at, setup in enumerate(people.attributes):
        known = people.values[~np.isnan(people.values[:, at]), at]
        typical = fit.predictor.scorer.fills[at]
        if setup.kind == Kind.CATEGORY:  # a level that no training row has is unknown to the model
            present = np.unique(known)
            setup = _with_levels(setup, [setup.levels[int(level)] for level in present])
            predictors = [_recoded(predictor, at, present) for predictor in predictors]
            known, typical = (
                np.searchsorted(present, known),
                float(np.searchsorted(present, typical)),
            )
        attributes.append(_describe(setup, known, float(typical), len(people)))
    return Model(
        app_version=__version__,
        date=datetime.date.today().isoformat(),
        invented=cohort.table.invented,
        study=cohort.roles.study,
        roles=cohort.roles.but(used=(), unused=()),
        attributes=tuple(attributes),
        other_columns=_other_columns(cohort, people),
        population=_population(people.outcome),
        settings=settings,
        stopped_early=stopped_early,
        predictor=predictors[0],
        baselines={"linear": predictors[1], "none": predictors[2]},
        validation=validation,
    )


def _with_levels(setup: ColumnSetup, levels: list[str]) -> ColumnSetup:
    return setup.but(levels=tuple(levels), merged=tuple(m for m in setup.merged if m[1] in levels))


def _recoded(predictor: Predictor, attribute: int, present: Floats) -> Predictor:
    """The same predictor, for a category whose levels `present` are numbered 0, 1, 2..."""
    scorer, codes = predictor.scorer, tuple(map(float, range(len(present))))
    views = [
        tuple(
            each.but(x=codes, y=tuple(np.interp(present, each.x, each.y).tolist()))
            if each.attribute == attribute
            else each
            for each in view
        )
        for view in (scorer.views if isinstance(scorer, Networks) else [scorer.view])
    ]
    fills = list(scorer.fills)
    fills[attribute] = float(np.searchsorted(present, fills[attribute]))
    changes = {"views": tuple(views)} if isinstance(scorer, Networks) else {"view": views[0]}
    return predictor.but(scorer=scorer.but(fills=tuple(fills), **changes))


def _describe(setup: ColumnSetup, known: Floats, typical: float, rows: int) -> Attribute:
    """A number is accepted to a standard deviation past its range, but not far below it."""
    low, high, margin = float(known.min()), float(known.max()), float(known.std())
    usual = np.quantile(known, (0.025, 0.975)).tolist()
    if setup.kind == Kind.NUMBER:
        floor = 0.75 * low if low > margin / 2 else 0.0 if low >= 0 else -np.inf
        step = 10.0 ** math.floor(
            math.log10(margin or 1) - 0.3
        )  # rounding hides whose value it was
        low = math.floor(max(low - margin, floor) / step) * step
        high = math.ceil((high + margin) / step) * step
    missing = round(1 - len(known) / rows, 4)
    return Attribute(
        setup=setup, typical=typical, usual=usual, accepted=(low, high), missing_share=missing
    )


def _other_columns(cohort: Cohort, people: People) -> tuple[ColumnSetup, ...]:
    """What else is needed to read a new export. A person column's levels would be identifiers."""
    names = [getattr(cohort.roles, role) for role in OUTCOME_ROLES if role != "person"]
    setups = [cohort.table[name].setup for name in names if name and name not in people.names]
    derived = [setup.derived for setup in (*setups, *people.attributes) if setup.derived]
    sources = [cohort.table[name].setup.but(levels=()) for each in derived for name in each.sources]
    return tuple({setup.name: setup for setup in (*sources, *setups)}.values())


def _population(outcome: Outcome) -> Population:
    onsets = outcome.end[outcome.seen]
    # The last few people say too little about their ages, or about so long a wait.
    few = 1 if outcome.study == Study.CASES else min(_STILL_FOLLOWED, len(outcome) // 10 + 1)
    last_age, follow_up = np.sort(outcome.end)[-few], np.sort(outcome.wait)[-few]
    if outcome.study == Study.FOLLOW_UP:
        youngest, oldest = outcome.start.min() - _AGE_MARGIN, outcome.start.max() + _AGE_MARGIN
        youngest = max(youngest, _ADULT * (outcome.start.min() >= _ADULT))
    else:
        youngest, oldest = min(np.quantile(onsets, 0.05) - _AGE_MARGIN, _ADULT), last_age - 1
    return Population(
        rows=len(outcome),
        onsets=len(onsets),
        youngest=max(math.floor(youngest), 0),
        oldest=math.ceil(oldest),
        first_onset=math.floor(onsets.min()),
        last_age=math.ceil(last_age) if outcome.study == Study.CASES else math.floor(last_age),
        follow_up=math.ceil(follow_up)
        if outcome.study == Study.CASES
        else round(float(follow_up), 1),
    )
