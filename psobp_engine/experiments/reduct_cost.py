"""Held-out error with the reducer, beside that with all attributes."""

from psobp_engine.cohort.cohort import Cohort
from psobp_engine.experiments.trials import try_sizes
from psobp_engine.model.wording import error_name
from psobp_engine.runtime.control import Control
from psobp_engine.runtime.messages import Message
from psobp_engine.runtime.workers import start_workers
from psobp_engine.settings.settings import Settings


def reduct_cost(cohort: Cohort, settings: Settings, control: Control) -> Message:
    """Both run on the same folds, and each fold finds its own reduct."""
    stage, errors = Message("measuring", "Measuring held-out error"), list[float]()
    with start_workers() as workers:
        for each in (settings, settings.but(reducer="none", force_out=())):
            trials = try_sizes(
                cohort.people,
                each,
                [each.hidden],
                workers,
                control,
                lambda f: control.report(stage, (len(errors) + f) / 2),
            )
            errors.append(trials[0].error)
    text = "Held out ({metric}): {reduced:.4g} with reduction, {whole:.4g} with all attributes."
    return Message(
        "reduct_cost",
        text,
        metric=error_name(cohort.roles.study),
        reduced=errors[0],
        whole=errors[1],
    )
