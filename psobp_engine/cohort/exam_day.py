"""Rows whose time ends at the exam or before it. Some only seem to, because it was rounded."""

from dataclasses import replace

import numpy as np

from psobp_engine.cohort.ends import Ends
from psobp_engine.cohort.exclusions import Sieve
from psobp_engine.cohort.onset_dating import Dating
from psobp_engine.runtime.arrays import Floats
from psobp_engine.runtime.messages import Message
from psobp_engine.survival.outcome import Outcome

_STANDARD_ERRORS = 3  # beyond chance


def followed_from(start: Floats, ends: Ends, sieve: Sieve) -> Outcome:
    """The outcome of those who were healthy at the exam, and seen again.

    An onset whose wait was rounded down to 0 is kept, for `with_rounded_waits` to date.
    """
    seen = ends.seen
    column = ends.onset.column
    outcome = Outcome.exact(start, np.where(np.isinf(ends.ages), np.nan, ends.ages), seen)
    wait = outcome.wait
    sieve.drop_impossible(
        seen & (wait < 0), Message("onset_before", "onset before the exam"), column
    )
    sieve.drop_impossible(
        wait < 0, Message("end_before", "last seen before the exam"), ends.last.column
    )
    if not _were_rounded_to_zero(wait[seen & sieve.usable], ends.onset.step):
        reason = Message("diagnosed_at_exam", "diagnosed on the exam day")
        sieve.drop_unneeded(seen & (wait == 0), reason)
    sieve.drop_unneeded(
        ~seen & (wait == 0), Message("no_follow_up", "no time of follow-up"), column
    )
    return outcome


def with_rounded_waits(dating: Dating, step: float, sieve: Sieve) -> Dating:
    """Give half a step to each wait of 0.

    This comes after dating, for which such waits are the sign that tells rounding from rounds.
    """
    outcome = dating.outcome
    rounded = sieve.usable & outcome.seen & (outcome.wait == 0)
    if not rounded.any():
        return dating
    end = np.where(rounded, outcome.end + step / 2, outcome.end)
    if (outcome.between_visits & sieve.usable).any():
        outcome = replace(outcome, end=end)
    else:
        outcome = Outcome.exact(outcome.start, end, outcome.seen)
    notice = Message(
        "rounded_waits",
        "{n:,} {n:onset has|onsets have} a wait that rounds to 0, and {n:is|are} taken to have "
        "come soon after the exam. Leave out anyone who was diagnosed at it.",
        n=int(rounded.sum()),
    )
    return Dating(outcome, [*dating.notices, notice])


def _were_rounded_to_zero(waits: Floats, step: float) -> bool:
    """Whether onsets in the exam's own year, month or week came after it, or were found at it.

    New onsets leave about half as many there as in the next one. Those found at the exam leave
    far more.
    """
    if not step:
        return False
    at_zero = int(np.sum(waits == 0))
    one_step_on = int(np.sum(np.rint(waits / step) == 1))
    by_chance = _STANDARD_ERRORS * (at_zero + one_step_on) ** 0.5
    return one_step_on > 0 and bool(at_zero <= one_step_on + by_chance)
