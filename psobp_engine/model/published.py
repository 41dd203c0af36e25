"""The published Framingham equation as an ordinary model, for clinics that have none of their own.

Parikh and others, "A risk score for predicting near-term incidence of hypertension: the Framingham
Heart Study", Annals of Internal Medicine 2008. It is a Weibull regression:

    risk(t) = 1 - exp(-exp((ln t - L) / scale))

The score is L: linear in the seven answers, with one product, of age and diastolic pressure.
"""

from typing import Final

import numpy as np

from psobp_engine import __version__
from psobp_engine.cohort.horizons import KnownTimes
from psobp_engine.cohort.population import Population
from psobp_engine.cohort.roles import Roles
from psobp_engine.cohort.study import FOLLOW_UP
from psobp_engine.model import published_attributes as asked
from psobp_engine.model.attribute import Attribute
from psobp_engine.model.encoding import Input
from psobp_engine.model.figures import BASELINES
from psobp_engine.model.model import Model
from psobp_engine.model.predictor import Predictor
from psobp_engine.model.scorers import Equation, Linear, Product
from psobp_engine.model.spreads import Hazard
from psobp_engine.settings.settings import Settings

FRAMINGHAM_2008: Final = "framingham-2008"

_HORIZONS = (1.0, 2.0, 4.0)
_SCALE = 0.87692
_INTERCEPT = 22.949536
_AGE_BY_DIASTOLIC = 0.001624
_KNOTS_A_YEAR = 8  # whole years are knots, so the horizons are exact
_BEYOND_ANY_VALUE = 1000.0  # an input is level past its ends


def framingham_2008() -> Model:
    scorer = _scorer()
    spread = _weibull()
    # Nothing else was published, so both baselines give everyone the typical person's risk.
    typical_score = float(scorer.score(np.array([scorer.fills]))[0])
    constant = Linear(fills=scorer.fills, view=(), coefficients=(), offset=typical_score)
    return Model(
        id=FRAMINGHAM_2008,
        published=FRAMINGHAM_2008,
        app_version=__version__,
        date="2008",
        invented=False,
        study=FOLLOW_UP,
        roles=Roles(exam_age=asked.AGE.name),
        attributes=asked.ATTRIBUTES,
        other_columns=(),
        population=_population(),
        horizons=_HORIZONS,
        gives_ages=False,
        settings=Settings(),
        stopped_early=False,
        predictor=Predictor(scorer=scorer, spread=spread),
        baselines=dict.fromkeys(BASELINES, Predictor(scorer=constant, spread=spread)),
        validation=None,
    )


def _scorer() -> Equation:
    coefficient_of = {
        _number(asked.AGE): -0.156412,
        _is_level(asked.SEX, "female"): -0.202933,
        _number(asked.SYSTOLIC): -0.05933,
        _number(asked.DIASTOLIC): -0.128468,
        _is_level(asked.SMOKING, "current"): -0.190731,
        _number(asked.PARENTS): -0.166121,  # each level's position is its count
        _number(asked.BMI): -0.033881,
    }
    age_by_diastolic = Product(
        first=_position(asked.AGE),
        second=_position(asked.DIASTOLIC),
        coefficient=_AGE_BY_DIASTOLIC,
    )
    return Equation(
        fills=tuple(attribute.typical for attribute in asked.ATTRIBUTES),
        view=tuple(coefficient_of),
        coefficients=tuple(coefficient_of.values()),
        offset=_INTERCEPT,
        products=(age_by_diastolic,),
    )


def _position(attribute: Attribute) -> int:
    return asked.ATTRIBUTES.index(attribute)


def _number(attribute: Attribute) -> Input:
    ends = (0.0, _BEYOND_ANY_VALUE)
    return Input(attribute=_position(attribute), x=ends, y=ends)


def _is_level(attribute: Attribute, level: str) -> Input:
    levels = attribute.setup.levels
    return Input(
        attribute=_position(attribute),
        x=tuple(range(len(levels))),
        y=tuple(1.0 if each == level else 0.0 for each in levels),
    )


def _weibull() -> Hazard:
    """The cumulative hazard is `t^(1 / scale) exp(-L / scale)`."""
    knots = np.arange(_HORIZONS[-1] * _KNOTS_A_YEAR + 1) / _KNOTS_A_YEAR
    return Hazard(
        knots=tuple(knots.tolist()),
        cumulative=tuple((knots ** (1 / _SCALE)).tolist()),
        slope=-1 / _SCALE,
        centre=0,
        frailty=0,
    )


def _population() -> Population:
    """It learnt from none of the clinic's rows."""
    youngest, oldest = asked.AGE.accepted
    longest = _HORIZONS[-1]
    return Population(
        rows=0,
        onsets=0,
        youngest=youngest,
        oldest=oldest,
        first_onset=youngest,
        last_age=oldest + longest,
        follow_up=longest,
        risk_times=KnownTimes(_HORIZONS[0], longest),
    )
