"""One finished training run."""

from dataclasses import dataclass

from psobp_engine.cohort.cohort import Cohort
from psobp_engine.model.model import Model
from psobp_engine.runtime.messages import Message
from psobp_engine.training.trace import Trace
from psobp_engine.validation.held_out import HeldOut


@dataclass(frozen=True, eq=False)
class Run:
    model: Model
    trace: Trace
    held_out: HeldOut | None
    reduct: tuple[str, ...]  # the reducer's choice; the model may have needed all attributes
    seconds: float
    fingerprint: str  # of the cohort
    story: tuple[Message, ...]  # how the table became that cohort

    def is_of(self, cohort: Cohort) -> bool:
        """Whether it was trained on this cohort as it now stands."""
        cohort = cohort.under(self.model.settings.preset)
        # Meanings change no weight, so the fingerprint leaves them out. The model saves them.
        meanings = {setup.name: setup.meaning for setup in cohort.people.attributes}
        same_meanings = all(meanings.get(a.name) is a.meaning for a in self.model.attributes)
        return same_meanings and cohort.fingerprint == self.fingerprint

    def may_replace(self, in_use: Run | None) -> bool:
        """A run that was stopped before its validation never displaces a validated one."""
        if self.model.validation or in_use is None or in_use.model.validation is None:
            return True
        was_stopped = self.model.stopped_early or self.model.settings.folds > 0
        return not was_stopped
