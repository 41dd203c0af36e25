"""The times about which a cohort's visits say something."""

import numpy as np

from psobp_engine.survival.outcome import Outcome

# The first and last onsets to be found, leaving aside a few stray visits.
_FIRST = 0.05
_LAST = 0.95
_MOSTLY = 0.5
_ONE_ROUND = 1.5  # where the last visits come less than this many times later than the first

# Several rounds show the curve's shape, which is trusted back to about half of the first wait.
# One round shows only where the curve ends.
_SHARE_OF_FIRST_ROUND = 0.45
_SHARE_OF_ONLY_ROUND = 0.8


def has_one_round(outcome: Outcome) -> bool:
    """Whether the onsets were all found at about one time, which leaves the curve's shape open."""
    if not _first_onsets_were_found_late(outcome):
        return False
    first, last = np.quantile(outcome.wait[outcome.seen], (_FIRST, _LAST))
    return bool(last < _ONE_ROUND * first)


def shortest_known_wait(outcome: Outcome) -> float:
    """A risk within less time than this would rest on assumption alone."""
    if not _first_onsets_were_found_late(outcome):
        return 0.0
    waits = outcome.wait[outcome.seen]
    if has_one_round(outcome):
        return _SHARE_OF_ONLY_ROUND * float(np.median(waits))
    return _SHARE_OF_FIRST_ROUND * float(np.quantile(waits, _FIRST))


def _first_onsets_were_found_late(outcome: Outcome) -> bool:
    """With exact dates, even a time before every onset is known: nobody had one by then."""
    if not outcome.onsets:
        return False
    first = outcome.seen & (outcome.wait <= np.quantile(outcome.wait[outcome.seen], _FIRST))
    return bool(outcome.between_visits[first].mean() > _MOSTLY)
