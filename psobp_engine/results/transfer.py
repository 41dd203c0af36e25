"""How well the pipeline carried over to later years, or to sites that it had not seen."""

from dataclasses import dataclass

from psobp_engine.model.figures import Validation
from psobp_engine.runtime.messages import Message


@dataclass(frozen=True)
class JudgedGroup:
    name: Message
    people: int
    onsets: int
    validation: Validation | None  # None: too few for figures of their own


@dataclass(frozen=True)
class Transfer:
    column: str
    title: str  # the column's
    study: str  # its name
    account: tuple[Message, ...]  # who was learnt from, who was tested, and who was neither
    sites: tuple[JudgedGroup, ...]  # none for a validation by time
    everyone: JudgedGroup  # the later people, or the sites pooled

    @property
    def is_by_time(self) -> bool:
        return not self.sites

    @property
    def groups(self) -> tuple[JudgedGroup, ...]:
        return (*self.sites, self.everyone)
