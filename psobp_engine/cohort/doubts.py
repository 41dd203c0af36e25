"""What only the analyst can settle about a cohort. Nothing is learnt while a doubt stands."""

from dataclasses import dataclass

from psobp_engine.cohort.roles import Roles
from psobp_engine.runtime.messages import Message, Refusal

IN_DOUBT = "in_doubt"  # the code of the refusal


@dataclass(frozen=True)
class DoubtAnswer:
    text: Message
    roles: Roles  # the cohort's, with the answer recorded

    def recorded_in(self, own: Roles, asked_under: Roles) -> Roles:
        """The analyst's `own` roles with this answer, and without what the cohort worked out."""
        changes = {name: new for name, new in self.roles if new != getattr(asked_under, name)}
        return own.but(**changes)


@dataclass(frozen=True)
class Doubt:
    text: Message  # one plain question
    answers: tuple[DoubtAnswer, ...]
    option: str  # how psobp answers it, such as "--person COLUMN"

    @property
    def refusal(self) -> Refusal:
        return Refusal(
            "in_doubt",
            "{question} Answer in the Data step, or give psobp the option {option}.",
            question=self.text,
            option=self.option,
        )
