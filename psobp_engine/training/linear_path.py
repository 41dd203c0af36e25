"""A direct linear path from the inputs to the score, beside the networks.

With few onsets a network learns noise that a shrunk linear model ignores. With curves or
interactions, the linear model misses what a network finds. Held-out rows weigh the two.
"""

from dataclasses import dataclass

import numpy as np

from psobp_engine.model.encoding import View
from psobp_engine.runtime.arrays import Floats, Ints, Singles
from psobp_engine.survival.outcome import Outcome
from psobp_engine.survival.regression import USUAL_FRAILTY, CurveFitter
from psobp_engine.survival.shrinkage import fit_shrunk
from psobp_engine.training.splits import Split

_MOST_ONSETS = 5000  # with more, the networks need no help
_MOST_INPUTS = 400  # the fit's time grows with their cube
_SHARES = np.linspace(0, 1, 6)
# The linear model has the benefit of the doubt, since the same rows chose the networks' recipes.
_SHARE_PRIOR = (_SHARES + 0.1) ** 2
_REDUNDANT = 1e-4  # a category's inputs sum to 0, but for rounding
_NEGLIGIBLE = 0.003  # of the score's variance, which is not worth a question on the form


@dataclass(frozen=True)
class LinearPath:
    """Its score is higher for a later onset, as the networks' is."""

    view: View
    inputs: Floats
    coefficients: Floats
    held_out: Floats  # its scores for each split's held-out rows in turn

    @property
    def score(self) -> Floats:
        return np.asarray(self.inputs @ self.coefficients)


@dataclass(frozen=True)
class Mixture:
    """The final score is `network_share × networks + offset + inputs · coefficients`."""

    network_share: float
    offset: float
    view: View
    coefficients: Floats
    held_out: Floats

    @staticmethod
    def of_networks(held_out: Floats) -> Mixture:
        return Mixture(1.0, offset=0.0, view=(), coefficients=np.empty(0), held_out=held_out)


def fit_linear_path(
    view: View, encoded: Singles, outcome: Outcome, splits: list[Split]
) -> LinearPath | None:
    if not 0 < outcome.onsets <= _MOST_ONSETS or not 0 < len(view) <= _MOST_INPUTS:
        return None
    inputs = encoded.astype(np.float64)
    fit = fit_shrunk(CurveFitter(outcome), inputs)
    held_out = np.concatenate([fit.held_out_levels(split.held) for split in splits])
    return LinearPath(view, inputs, coefficients=-fit.slopes, held_out=-held_out)


def mix(path: LinearPath, networks: Floats, held: Outcome, asked: list[int]) -> Mixture | None:
    """`networks` are their held-out scores, and `asked` the attributes that they read anyway."""
    if not (path.held_out.std() and networks.std()):
        return None
    to_networks = networks.std() / path.held_out.std()
    linear = networks.mean() + to_networks * path.held_out
    share = _linear_share(networks, linear, held)
    kept = _worth_asking(path, asked, share)
    # The attributes that stay take over what they share with those that go.
    inputs = path.inputs[:, kept]
    lost = path.score - inputs @ path.coefficients[kept]
    coefficients = path.coefficients[kept] + np.linalg.lstsq(inputs, lost, rcond=_REDUNDANT)[0]
    return Mixture(
        network_share=1 - share,
        offset=share * float(networks.mean()),
        view=tuple(path.view[at] for at in kept),
        coefficients=share * to_networks * coefficients,
        held_out=(1 - share) * networks + share * linear,
    )


def _linear_share(networks: Floats, linear: Floats, held: Outcome) -> float:
    """The mean of the shares, each weighed by the likelihood of its held-out scores."""
    fitter = CurveFitter(held)
    fit = knowing_nothing = fitter.fit(np.zeros((len(held), 1)), USUAL_FRAILTY)
    likelihoods = []
    for share in _SHARES:
        score = (1 - share) * networks + share * linear
        standard = (score - score.mean()) / (score.std() or 1.0)
        fit = fitter.fit(standard[:, None], USUAL_FRAILTY, start=fit.parameters)
        points_the_right_way = fit.slopes[0] < 0
        likelihoods.append((fit if points_the_right_way else knowing_nothing).likelihood)
    weights = _SHARE_PRIOR * np.exp(np.array(likelihoods) - max(likelihoods))
    return float(weights @ _SHARES / weights.sum())


def _worth_asking(path: LinearPath, asked: list[int], share: float) -> Ints:
    """The inputs to keep. Other attributes go, weakest first, while their loss is negligible."""
    attribute = np.array([each.attribute for each in path.view])

    def variance(one: int) -> float:
        own = attribute == one
        return float(np.var(share * path.inputs[:, own] @ path.coefficients[own]))

    variances = {one: variance(one) for one in set(attribute.tolist()) - set(asked)}
    others = sorted(variances, key=variances.__getitem__)
    lost = np.cumsum([variances[one] for one in others])
    dropped = others[: int(np.searchsorted(lost, _NEGLIGIBLE * path.score.var()))]
    return np.flatnonzero(~np.isin(attribute, dropped))
