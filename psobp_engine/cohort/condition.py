"""The condition whose onset is predicted."""

from psobp_engine.runtime.frozen import Frozen
from psobp_engine.runtime.messages import Message


class Condition(Frozen):
    """Its name, and the pressures in mmHg from which a patient must be measured again."""

    name: str
    systolic: float
    diastolic: float

    @property
    def title(self) -> Message | str:
        """The name in the reader's language, where the app knows it."""
        return _TITLES.get(self.name, self.name)

    def named(self, name: str) -> Condition:
        """A condition that the analyst names. A high pressure is still pointed out."""
        return self.but(name=name)


HYPERTENSION = Condition(name="hypertension", systolic=140, diastolic=90)
_TITLES = {HYPERTENSION.name: Message("hypertension", "hypertension")}
