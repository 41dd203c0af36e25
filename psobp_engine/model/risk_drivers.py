"""The drivers of a risk as they are shown: whole people in 100, which still add up."""

from typing import NamedTuple

import numpy as np

from psobp_engine.model.explanation import drivers
from psobp_engine.model.forecast import Forecasts
from psobp_engine.model.model import Model
from psobp_engine.model.pressures import own_pressures
from psobp_engine.runtime.arrays import Flags, Floats, Ints
from psobp_engine.runtime.messages import Message

MOST_DRIVERS = 6  # lines that fit beside the curve
_PEOPLE = 100
_PLACES = 6  # what is left beyond them is the noise of arithmetic


class RiskDriver(NamedTuple):
    title: Message | str
    people: int  # in 100

    @property
    def move(self) -> str:
        return _signed(self.people)


def ranked_drivers(model: Model, forecasts: Forecasts, years: float, row: int) -> list[RiskDriver]:
    """Largest first. They add up to the patient's rounded risk less the typical person's."""
    found = drivers(model, forecasts, years, row)
    gap = round(_PEOPLE * forecasts.risks_for(row)[years]) - round(_PEOPLE * found.typical_risk)
    measurements = model.measurements
    pressures = {each.name for each in own_pressures(model)}
    is_pressure = np.array([each.name in pressures for each in measurements], bool)
    exact = np.round(_PEOPLE * found.moves, _PLACES)
    people = rounded_to_total(exact, gap, spared=is_pressure)
    order = np.lexsort((-np.abs(exact), -np.abs(people)))
    moving = [at for at in order if people[at]]
    if len(moving) <= MOST_DRIVERS:
        return [RiskDriver(measurements[at].title, int(people[at])) for at in moving]
    # A pressure keeps its own line, so that its share can be followed as it rises.
    named = sorted(moving, key=lambda at: not is_pressure[at])[: MOST_DRIVERS - 1]
    ranked = [RiskDriver(measurements[at].title, int(people[at])) for at in moving if at in named]
    rest = gap - int(people[named].sum())
    return [*ranked, RiskDriver(Message("other_drivers", "All the rest"), rest)]


def drivers_title(years: float, ranked: list[RiskDriver]) -> Message:
    return Message(
        "drivers",
        "The {years:g}-year risk against a typical person's: {gap} in 100, linked to",
        years=years,
        gap=_signed(sum(driver.people for driver in ranked)),
    )


def rounded_to_total(exact: Floats, total: int, spared: Flags) -> Ints:
    """Round to the nearest, then turn the closest calls the other way until the total is met.

    The spared are turned last, so that their figures do not waver as the others' change.
    """
    whole: Ints = np.rint(exact).astype(np.int64)
    lacking = total - int(whole.sum())
    step = int(np.sign(lacking))
    leaning = step * (exact - whole)
    order = np.lexsort((-leaning, spared, leaning <= 0))
    whole[order[: abs(lacking)]] += step
    return whole


def _signed(people: int) -> str:
    return f"{people:+d}".replace("-", "−") if people else "0"
