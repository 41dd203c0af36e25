"""What a model file says of one attribute's values. None of it is one person's."""

import math

import numpy as np

from psobp_engine.cohort.extremes import CROWD, Span, shared_span
from psobp_engine.cohort.pooling import people_by_value, pool_position
from psobp_engine.model.attribute import Attribute
from psobp_engine.runtime.arrays import Floats, Ints
from psobp_engine.tables.choices import few_whole_values
from psobp_engine.tables.setup import ColumnSetup

_USUAL = (0.025, 0.975)
_MARGIN = 2  # standard deviations past the values that a crowd shares
_MARGIN_GROWTH = 1.5  # coarse enough to hide how far out the furthest person is
_LOWEST_SHARE = 0.6  # of the least shared value: a far lower weight or pressure is a slip
_ROUNDING_STEP = 0.3  # as a power of ten below the standard deviation: half of it at most
_SHARE_PLACES = 4
_MOST_LISTED = 12  # choices in a form


def describe_category(
    setup: ColumnSetup, values: Floats, typical: float, has_rare_levels: bool
) -> Attribute:
    pooled_level = None
    if has_rare_levels:
        pool = pool_position(setup.levels)
        pooled_level = int(typical) if pool is None else pool
    return Attribute(
        setup=setup,
        typical=typical,
        usual=np.nanquantile(values, _USUAL).tolist(),
        accepted=(0, len(setup.levels) - 1),
        missing_share=_missing_share(values),
        pooled_level=pooled_level,
    )


def describe_number(setup: ColumnSetup, values: Floats, person: Ints, typical: float) -> Attribute:
    known = values[~np.isnan(values)]
    shared = shared_span(known, most_of_one_person=int(np.bincount(person).max()))
    accepted = _accepted(known, shared)
    return Attribute(
        setup=setup,
        typical=typical,
        usual=np.clip(np.quantile(known, _USUAL), *shared).tolist(),
        accepted=accepted,
        missing_share=_missing_share(values),
        choices=_choices(setup, values, person, accepted),
    )


def _missing_share(values: Floats) -> float:
    return round(float(np.isnan(values).mean()), _SHARE_PLACES)


def _accepted(known: Floats, shared: Span) -> Span:
    """At least a standard deviation past every training value, in steps that hide the extremes."""
    deviation = float(known.std()) or 1.0
    least = float(known.min())
    low = shared.low - _margin_over(shared.low - least, deviation)
    high = shared.high + _margin_over(float(known.max()) - shared.high, deviation)
    low = max(low, _lowest_sensible(least, shared.low))
    step = 10.0 ** math.floor(math.log10(deviation) - _ROUNDING_STEP)
    return Span(math.floor(low / step) * step, math.ceil(high / step) * step)


def _margin_over(distance: float, deviation: float) -> float:
    margin = _MARGIN * deviation
    while margin < distance + deviation:
        margin *= _MARGIN_GROWTH
    return margin


def _lowest_sensible(least: float, shared: float) -> float:
    if least < 0:
        return -np.inf
    far_lower = _LOWEST_SHARE * shared
    return far_lower if least >= far_lower else 0.0


def _choices(setup: ColumnSetup, values: Floats, person: Ints, accepted: Span) -> tuple[float, ...]:
    """Where one of them is rare, every whole value in the range stands in for the list."""
    choices = few_whole_values(setup, values)
    if not choices:
        return ()
    positions = np.where(np.isnan(values), np.nan, np.searchsorted(choices, values))
    if people_by_value(positions, person, len(choices)).min() >= CROWD:
        return choices
    whole = range(math.ceil(accepted.low), math.floor(accepted.high) + 1)
    return tuple(map(float, whole)) if len(whole) <= _MOST_LISTED else ()
