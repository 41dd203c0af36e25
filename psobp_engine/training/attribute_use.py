"""In words: which attributes training will use after a reduction, and which a run did use."""

from psobp_engine.roughsets.findings import Analysis
from psobp_engine.runtime.messages import Message
from psobp_engine.settings.settings import Settings
from psobp_engine.training.run import Run

_FORCED_OUT = "forced_out"  # the code of a verdict's reason


def planned_use(analysis: Analysis, settings: Settings) -> Message:
    """What `attribute_sets.reduce_attributes` and the blend will make of this reduct."""
    allowed = _count_allowed(analysis)
    kept = len(analysis.reduct)
    if kept == 0:
        return Message(
            "uses_all_anyway",
            "With none to prefer, training will use {n} {n:attribute|attributes}.",
            n=allowed,
        )
    if settings.reducer == "stable" and kept < allowed:
        return Message(
            "may_use_all",
            "Training uses up to {n}, unless the kept ones alone predict held-out rows as well.",
            n=allowed,
        )
    return Message("uses_kept", "Training will use the {n} that {n:is|are} kept.", n=kept)


def actual_use(run: Run, analysis: Analysis) -> Message:
    """What the run's model reads, beside the reduct on show. The run may have had another."""
    used = len(run.model.attributes)
    kept = set(analysis.names(analysis.reduct))
    if kept and kept != set(run.reduct):
        return Message(
            "used_other_reduct",
            "The model in use came from another reduction, and takes {n} {n:attribute|attributes}.",
            n=used,
        )
    if used > len(run.reduct):
        return Message(
            "used_more",
            "The model in use takes {n} of the {total}: the kept ones alone were less accurate.",
            n=used,
            total=len(analysis.verdicts),
        )
    return Message("used_reduct", "The model in use takes {n} {n:attribute|attributes}.", n=used)


def _count_allowed(analysis: Analysis) -> int:
    return len([verdict for verdict in analysis.verdicts if verdict.reason.code != _FORCED_OUT])
