"""What the sections on accuracy, calibration and usefulness share."""

import numpy as np

from psobp_engine.model.figures import Figures
from psobp_engine.reports.parts import Ink, Mark, Series
from psobp_engine.reports.subject import Subject
from psobp_engine.validation.summary import figures_at

MOST_DOTS = 2000  # more would merge into a blot


def stated_figures(subject: Subject) -> dict[float | None, Figures]:
    """The validation's own, by horizon."""
    validation = subject.validation
    stated = {validation.horizon: validation.figures}
    for each in validation.other_horizons:
        stated[each.horizon] = each.figures
    return stated


def horizon_figures(subject: Subject, horizon: float) -> Figures:
    """The stated figures at this horizon, or else new ones by the same method."""
    stated = stated_figures(subject)
    if horizon in stated:
        return stated[horizon]
    held = subject.held_out
    return figures_at(held, horizon, {name: held.risks(horizon, name) for name in held.forecasts})


def diagonal(low: float, high: float) -> Series:
    ends = np.array([low, high], float)
    return Series(Mark.LINE, ends, ends, Ink.REFERENCE)
