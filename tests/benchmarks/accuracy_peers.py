"""The models of other libraries that accuracy is judged beside. `learn` marks the training rows."""

import numpy as np
import pandas as pd
from lifelines import CoxPHFitter, LogNormalAFTFitter
from sklearn.ensemble import HistGradientBoostingRegressor, RandomForestRegressor
from sklearn.linear_model import RidgeCV
from sklearn.neural_network import MLPRegressor
from sklearn.preprocessing import StandardScaler
from sksurv.ensemble import RandomSurvivalForest
from sksurv.util import Surv

FAINT_PENALTY = 0.001  # one input a level is collinear, so lifelines needs some
SURVIVAL_TREES = 200


def peer_ages(attributes, onset_ages, learn):
    """Each regressor's forecasts for the other rows."""
    inputs = standard_inputs(attributes, learn)
    mean = onset_ages[learn].mean()
    deviation = onset_ages[learn].std()
    target = (onset_ages[learn] - mean) / deviation
    regressors = {
        "ridge": RidgeCV(np.logspace(-2, 4, 13)),
        "forest": RandomForestRegressor(n_jobs=-1, random_state=0),
        "boosting": HistGradientBoostingRegressor(random_state=0),
        "MLP": MLPRegressor(random_state=0),
    }
    forecasts = {}
    for name, regressor in regressors.items():
        regressor.fit(inputs[learn], target)
        forecasts[name] = mean + deviation * regressor.predict(inputs[~learn])
    return forecasts


def peer_risks(attributes, outcome, horizon, learn):
    """Each survival model's risks by `horizon` for the other rows."""
    inputs = pd.DataFrame(standard_inputs(attributes, learn)).add_prefix("x")
    with_outcome = inputs.assign(wait=outcome.wait, seen=outcome.seen)
    regressions = {
        "Cox": CoxPHFitter(penalizer=FAINT_PENALTY),
        "AFT": LogNormalAFTFitter(penalizer=FAINT_PENALTY),
    }
    risks = {}
    for name, regression in regressions.items():
        regression.fit(with_outcome[learn], duration_col="wait", event_col="seen")
        survival = regression.predict_survival_function(inputs[~learn], times=[horizon])
        risks[name] = 1 - survival.to_numpy()[0]
    forest = RandomSurvivalForest(SURVIVAL_TREES, min_samples_leaf=15, n_jobs=-1, random_state=0)
    forest.fit(inputs[learn], Surv.from_arrays(outcome.seen, outcome.wait)[learn])
    curves = forest.predict_survival_function(inputs[~learn])
    risks["forest"] = np.array([1 - survival(horizon) for survival in curves])
    return risks


def cross_validated(forecast_others, fold):
    """Each peer's forecast of every row. `forecast_others(learn)` gives those of one fold."""
    forecasts = {}
    for held_out in np.unique(fold):
        learn = fold != held_out
        for name, values in forecast_others(learn).items():
            forecasts.setdefault(name, np.empty(len(fold)))[~learn] = values
    return forecasts


def standard_inputs(attributes, learn):
    """One input a level, gaps filled with the training mean, standard scores."""
    inputs = pd.get_dummies(attributes, dtype=float, drop_first=False)
    inputs = inputs.fillna(inputs[learn].mean())
    return StandardScaler().fit(inputs[learn]).transform(inputs)
