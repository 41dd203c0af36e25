"""The attributes that networks are trained on: the reduct, and the set that it must match."""

from dataclasses import dataclass

from psobp_engine.cohort.people import People
from psobp_engine.roughsets.decision import onset_decision
from psobp_engine.roughsets.discretise import discretise
from psobp_engine.roughsets.reduction import allowed_attributes, chosen_reduct, find_reducts
from psobp_engine.runtime.control import Control
from psobp_engine.settings.settings import Settings


@dataclass(frozen=True)
class AttributeSets:
    reduct: list[int]
    rival: list[int]  # the reduct is adopted only if it does as well on held-out rows

    @property
    def has_rival(self) -> bool:
        return len(self.rival) > len(self.reduct)

    def without(self, idle: frozenset[int]) -> AttributeSets:
        """With a rival that does not ask for these. None of them is in the reduct."""
        return AttributeSets(self.reduct, [at for at in self.rival if at not in idle])


def reduce_attributes(people: People, settings: Settings, control: Control) -> AttributeSets:
    """Only the stable reducer's answer is put to the test. The others are taken at their word."""
    table = onset_decision(people, settings.bins)
    allowed = allowed_attributes(table, settings)
    if settings.reducer == "none":
        return AttributeSets(reduct=allowed, rival=allowed)
    reducts = find_reducts(discretise(table, settings, control), settings, control)
    reduct = chosen_reduct(reducts, settings) or allowed
    return AttributeSets(reduct, rival=allowed if settings.reducer == "stable" else reduct)
