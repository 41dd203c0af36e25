"""One finished training run."""

from dataclasses import dataclass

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
