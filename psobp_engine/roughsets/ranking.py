"""The attributes in the reducer's own order of merit, so that ranks agree with what it keeps."""

from typing import NamedTuple

from psobp_engine.roughsets.findings import Analysis
from psobp_engine.settings.settings import Settings


class RankedAttribute(NamedTuple):
    position: int  # in the decision table
    rank: int | None  # from 1. None unless the reducer itself chose the attribute


def ranked_attributes(analysis: Analysis, settings: Settings) -> list[RankedAttribute]:
    """Those that the reducer chose, best first; then the others that are kept; then the rest."""
    chosen = _chosen_best_first(analysis, settings)
    others = [at for at in range(len(analysis.verdicts)) if at not in chosen]
    others.sort(key=lambda at: not analysis.verdicts[at].kept)
    ranked = [RankedAttribute(at, rank) for rank, at in enumerate(chosen, start=1)]
    return ranked + [RankedAttribute(at, None) for at in others]


def _chosen_best_first(analysis: Analysis, settings: Settings) -> list[int]:
    """Most reducers take in turn the attribute that adds most, and that order is the ranking.

    The genetic one finds a whole set at once, and Johnson's takes the core from left to right.
    Their members go by the dependency lost without each.
    """
    if settings.reducer == "none":
        return []
    verdicts = analysis.verdicts
    chosen = [
        at
        for at in analysis.reduct
        if at not in analysis.data.table.required and verdicts[at].name not in settings.force_in
    ]
    if settings.reducer in ("genetic", "johnson"):
        chosen.sort(key=lambda at: verdicts[at].significance or 0, reverse=True)
    return chosen
