"""Held-out error with the reducer, beside that with all attributes."""

from psobp_engine.cohort.cohort import Cohort
from psobp_engine.experiments.trials import try_sizes
from psobp_engine.runtime.control import Control
from psobp_engine.runtime.messages import Message
from psobp_engine.runtime.workers import start_workers
from psobp_engine.settings.settings import Settings
from psobp_engine.validation.scoring import scoring_for


def reduct_cost(cohort: Cohort, settings: Settings, control: Control) -> Message:
    """Both run on the same folds, and each fold finds its own reduct."""
    people = cohort.people
    stage = Message("measuring", "Measuring held-out error")
    contenders = (settings, settings.but(reducer="none", force_out=()))
    errors: list[float] = []

    def report(fraction: float) -> None:
        control.report(stage, (len(errors) + fraction) / len(contenders))

    with start_workers() as workers:
        for each in contenders:
            (trial,) = try_sizes(people, each, [each.hidden], workers, control, report)
            errors.append(trial.error)
    reduced, whole = errors
    return Message(
        "reduct_cost",
        "Held out ({metric}): {reduced:.4g} with what training uses, {whole:.4g} with all "
        "attributes.",
        metric=scoring_for(people).error_name,
        reduced=reduced,
        whole=whole,
    )
