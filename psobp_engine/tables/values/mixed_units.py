"""Find a column whose numbers are in two units, with nothing to say so.

It has two clusters of one shape, a known factor apart, at the size that the quantity has in people.
A column that merely has two peaks fails one of these.
"""

import math
import re
from typing import NamedTuple

import numpy as np

from psobp_engine.tables.cells import fold
from psobp_engine.tables.meaning import Meaning
from psobp_engine.tables.setup import ColumnSetup, UnitMix
from psobp_engine.tables.values.tally import Tally
from psobp_engine.tables.values.units import SUBSTANCES, USUAL_INSTEAD, factor


class _Quantity(NamedTuple):
    small_unit: str  # the one that gives the smaller numbers
    large_unit: str
    medians: tuple[float, float]  # that groups of adults have, in the small unit
    widest_spread: float  # of the logarithms
    meanings: tuple[Meaning, ...] = ()
    header: re.Pattern[str] | None = None
    stated_factor: float = 0.0  # where it depends on the substance

    @property
    def factor(self) -> float:
        return self.stated_factor or factor(self.small_unit, self.large_unit) or 1.0


def _in_blood(name: str, medians: tuple[float, float], widest_spread: float) -> _Quantity:
    substance = SUBSTANCES[name]
    meanings = (substance.meaning,) if substance.meaning else ()
    return _Quantity(
        "mmol/L", "mg/dL", medians, widest_spread, meanings, substance.header, substance.mg_per_dl
    )


_CREATININE = re.compile(r"creat|\bs?cr\b|肌酐")
_URIC_ACID = re.compile(r"uric|urate|\bs?ua\b|尿酸")
_HAEMOGLOBIN = re.compile(r"ha?emoglobin|\bhg?b\b|血红蛋白")
_GIRTH = re.compile(r"waist|hip|腰围|臀围")
_PRESSURES = (Meaning.SYSTOLIC, Meaning.DIASTOLIC)
# Where the header names none, the first that fits is taken, so narrow ones come first.
_QUANTITIES = (
    _Quantity("m", "cm", (1.4, 1.9), 0.09, (Meaning.HEIGHT,)),
    _Quantity("in", "cm", (58.0, 74.0), 0.09, (Meaning.HEIGHT,)),
    _Quantity("in", "cm", (28.0, 44.0), 0.18, header=_GIRTH),
    _Quantity("kPa", "mmHg", (8.0, 23.0), 0.25, _PRESSURES),
    _Quantity("g/dl", "g/l", (10.0, 17.0), 0.2, header=_HAEMOGLOBIN, stated_factor=10.0),
    _Quantity("kg", "斤", (48.0, 95.0), 0.25, (Meaning.WEIGHT,)),
    _Quantity("kg", "lb", (48.0, 95.0), 0.25, (Meaning.WEIGHT,)),
    _in_blood("glucose", (4.0, 12.0), 0.45),
    _in_blood("cholesterol", (0.9, 7.5), 0.45),
    _Quantity("mg/dL", "μmol/l", (3.5, 8.0), 0.4, header=_URIC_ACID, stated_factor=59.48),
    _Quantity("mg/dL", "μmol/l", (0.6, 1.2), 0.33, header=_CREATININE, stated_factor=88.4),
    _in_blood("triglycerides", (0.7, 3.0), 0.8),
    _Quantity("m", "cm", (0.7, 1.15), 0.18, header=_GIRTH),
)

_FEWEST_DISTINCT = 5  # values; fewer are levels or doses
_FEWEST_IN_OTHER_UNIT = 3  # distinct values; fewer may be slips
_FEWEST_IF_CLOSE = 8  # likewise, where a long tail could reach the other cluster
_FEWEST_FOR_A_SPREAD = 30  # rows
_CLOSE_FACTOR = 2.5  # below it the clusters may touch
_FAR_FACTOR = 5.0  # below it, a few rows of anything may fall into such clusters by chance
_FEWEST_IF_UNNAMED = 100  # rows, that rule out that chance
_ROUNDS = 3  # of moving the boundary, which has settled by then
_IQR_IN_DEVIATIONS = 1.349
_LEAST_SPREAD = 0.02  # no quantity varies less between people
_SHIFT_IN_SPREADS = 0.5  # by which two groups of people may really differ
_STANDARD_ERRORS = 3.0
_SPREAD_RATIO = 1.7  # between clusters that still have one shape
_BAND = 0.125  # of the distance between the clusters, on each side of a peak or of the valley
_VALLEY_TO_PEAK = 0.5
_EMPTY_VALLEY = 0.02  # of all rows, which is a long tail's share
_SURE_ODDS = 9.0  # on one unit, below which a number is left without a value
_SKEWED_BOUNDARY = 0.6  # of the way up, since measurements stray further upwards than down
_BOUNDARY_DIGITS = 3
_RARE_UNITS = (*USUAL_INSTEAD, "m", "in")


class _Clusters(NamedTuple):
    """Logarithms of the numbers as they are written."""

    small: Tally
    large: Tally
    centre: float  # of all, in the small unit
    spread: float


def find_unit_mix(tally: Tally, setup: ColumnSetup) -> UnitMix | None:
    """The two units that the column seems to mix, as a question that is still open."""
    positive = tally.where(tally.values > 0)
    if positive.distinct < _FEWEST_DISTINCT:
        return None
    logs = Tally(np.log(positive.values), positive.counts)
    named = [quantity for quantity in _QUANTITIES if _is_named(quantity, setup)]
    if not named and setup.meaning is not Meaning.NONE:
        return None
    unit = _comparable(setup.unit)
    for quantity in named or _QUANTITIES:
        if unit not in ("", _comparable(quantity.small_unit), _comparable(quantity.large_unit)):
            continue
        if not named and quantity.factor < _FAR_FACTOR and logs.rows < _FEWEST_IF_UNNAMED:
            continue
        clusters = _split(logs, quantity)
        # A lone stray is asked about only where nothing else would catch it.
        asks_of_one = bool(named) and setup.meaning not in _PRESSURES
        if clusters and _are_enough(clusters, quantity, asks_of_one) and _fit(clusters, quantity):
            return _mix(clusters, quantity, setup.unit)
    return None


def possible_mixes(mix: UnitMix) -> list[UnitMix]:
    """The mix and its look-alike, if it has one: the numbers cannot tell 斤 from pounds."""
    if mix.small_unit != "kg" or mix.into != "kg":
        return [mix]
    return [mix.but(large_unit=unit, factor=factor("kg", unit)) for unit in ("斤", "lb")]


def _comparable(unit: str) -> str:
    return fold(unit).replace("μ", "u")


def _is_named(quantity: _Quantity, setup: ColumnSetup) -> bool:
    if setup.meaning in quantity.meanings:
        return True
    header = fold(setup.name).replace("_", " ")
    return bool(quantity.header and quantity.header.search(header))


def _split(logs: Tally, quantity: _Quantity) -> _Clusters | None:
    distance = math.log(quantity.factor)
    low, high = map(math.log, quantity.medians)
    centre = (low + high) / 2
    for _ in range(_ROUNDS):
        is_large = logs.values > centre + distance / 2
        if is_large.all() or not is_large.any():
            return None
        converted = Tally.of(np.where(is_large, logs.values - distance, logs.values), logs.counts)
        centre = converted.quantile(0.5)
    if not low <= centre <= high:
        return None
    return _Clusters(logs.where(~is_large), logs.where(is_large), centre, _spread(converted))


def _spread(logs: Tally) -> float:
    return max((logs.quantile(0.75) - logs.quantile(0.25)) / _IQR_IN_DEVIATIONS, _LEAST_SPREAD)


def _are_enough(clusters: _Clusters, quantity: _Quantity, asks_of_one: bool) -> bool:
    fewer, more = sorted((clusters.small.distinct, clusters.large.distinct))
    if quantity.factor < _CLOSE_FACTOR:
        return fewer >= _FEWEST_IF_CLOSE
    return asks_of_one or (fewer >= _FEWEST_IN_OTHER_UNIT and more >= _FEWEST_DISTINCT)


def _fit(clusters: _Clusters, quantity: _Quantity) -> bool:
    """Whether the clusters are of one shape, the factor apart, with a valley between them."""
    if clusters.spread > quantity.widest_spread:
        return False
    distance = math.log(quantity.factor)
    minority = min(clusters.small, clusters.large, key=lambda cluster: cluster.rows)
    shift = clusters.large.quantile(0.5) - clusters.small.quantile(0.5) - distance
    allowed = _SHIFT_IN_SPREADS + _STANDARD_ERRORS / math.sqrt(minority.rows)
    if abs(shift) > allowed * clusters.spread:
        return False
    if minority.rows >= _FEWEST_FOR_A_SPREAD:
        narrower, wider = sorted((_spread(clusters.small), _spread(clusters.large)))
        if wider > _SPREAD_RATIO * narrower:
            return False
    band = _BAND * distance
    middle = clusters.centre + distance / 2
    valley = clusters.small.rows_between(middle - band, middle)
    valley += clusters.large.rows_between(middle, middle + band)
    peak_at = clusters.centre if minority is clusters.small else clusters.centre + distance
    peak = minority.rows_between(peak_at - band, peak_at + band)
    if valley <= _VALLEY_TO_PEAK * peak:
        return True
    all_rows = clusters.small.rows + clusters.large.rows
    is_mostly_peak = peak >= _VALLEY_TO_PEAK * minority.rows
    return (
        quantity.factor >= _CLOSE_FACTOR and is_mostly_peak and valley <= _EMPTY_VALLEY * all_rows
    )


def _mix(clusters: _Clusters, quantity: _Quantity, unit: str) -> UnitMix:
    """Close clusters are parted as two normal distributions of equal spread would be."""
    distance = math.log(quantity.factor)
    boundary = clusters.centre + _SKEWED_BOUNDARY * distance
    doubt = 0.0
    if quantity.factor < _CLOSE_FACTOR:
        per_log_odds = clusters.spread**2 / distance
        prior_log_odds = math.log(clusters.small.rows / clusters.large.rows)
        boundary = clusters.centre + distance / 2 + per_log_odds * prior_log_odds
        doubt = per_log_odds * math.log(_SURE_ODDS)
    small_unit = unit if _comparable(unit) == _comparable(quantity.small_unit) else ""
    large_unit = unit if _comparable(unit) == _comparable(quantity.large_unit) else ""
    return UnitMix(
        small_unit=small_unit or quantity.small_unit,
        large_unit=large_unit or quantity.large_unit,
        factor=quantity.factor,
        small_up_to=_rounded(math.exp(boundary - doubt)),
        large_above=_rounded(math.exp(boundary + doubt)),
        into=unit or _usual_unit(clusters, quantity),
    )


def _rounded(value: float) -> float:
    return float(f"{value:.{_BOUNDARY_DIGITS}g}")


def _usual_unit(clusters: _Clusters, quantity: _Quantity) -> str:
    if quantity.small_unit in _RARE_UNITS:
        return quantity.large_unit
    if quantity.large_unit in _RARE_UNITS or clusters.small.rows >= clusters.large.rows:
        return quantity.small_unit
    return quantity.large_unit
