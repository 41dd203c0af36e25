"""Whom a clinic should call first, and the groups by which that list is filtered."""

from dataclasses import dataclass

import numpy as np

from psobp_engine.model.bands import NO_BAND
from psobp_engine.model.forecast import Forecasts
from psobp_engine.model.model import Model
from psobp_engine.model.predictor import MEDIAN
from psobp_engine.model.standing import Standing
from psobp_engine.runtime.arrays import Flags, Floats, Ints
from psobp_engine.runtime.messages import Message

_STANDING_TITLES = {
    Standing.URGENT: Message("recall_urgent", "See a doctor now"),
    Standing.REMEASURE: Message("recall_remeasure", "Measure again"),
    Standing.PRESENT: Message("recall_present", "Already present"),
}


@dataclass(frozen=True)
class RecallGroup:
    """People for whom the clinic does the same thing."""

    title: Message | str
    members: Flags  # by the table's rows
    follow_up: str = ""

    @property
    def size(self) -> int:
        return int(np.count_nonzero(self.members))


def has_answer(forecasts: Forecasts) -> Flags:
    """The rows with a forecast, and those who get none because they are not healthy now."""
    return np.asarray(forecasts.is_answered | (forecasts.standing != Standing.HEALTHY))


def recall_order(forecasts: Forecasts) -> Ints:
    """The rows by standing, then falling risk, then rising onset age. The unanswered come last.

    Every horizon ranks people alike. The shortest leads, because the oldest have no other.
    Ties keep the table's order.
    """
    shortest_first = np.argsort(forecasts.horizons)
    keys: list[Flags | Ints | Floats] = [~has_answer(forecasts), forecasts.standing]
    keys += [np.nan_to_num(-forecasts.risks[:, at], nan=np.inf) for at in shortest_first]
    keys.append(forecasts.ages[:, MEDIAN])
    return np.lexsort(keys[::-1])  # it sorts by the last key first


def recall_groups(model: Model, forecasts: Forecasts) -> list[RecallGroup]:
    """Each row is in just one. The most pressing come first, and some may be empty."""
    groups = [
        RecallGroup(title, forecasts.standing == standing)
        for standing, title in _STANDING_TITLES.items()
    ]
    is_healthy = forecasts.is_answered & (forecasts.standing == Standing.HEALTHY)
    if model.bands:
        for position, band in reversed(list(enumerate(model.bands.bands))):
            members = is_healthy & (forecasts.band == position)
            groups.append(RecallGroup(band.name, members, band.follow_up))
        unbanded = Message("recall_no_band", "In no band")
    else:
        unbanded = Message("recall_forecast", "Forecast given")
    groups.append(RecallGroup(unbanded, is_healthy & (forecasts.band == NO_BAND)))
    groups.append(RecallGroup(Message("recall_no_answer", "No forecast"), ~has_answer(forecasts)))
    return groups
