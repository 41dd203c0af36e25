"""Tell the numbers that stand for "missing" from measurements.

A code has a shape that people choose for one, and lies where the column's other values give no
reason to expect anything. Neither is enough alone: 99 is a common glucose, and CRP has a long tail.
"""

import math
import re
from typing import NamedTuple

import numpy as np

from psobp_engine.tables.cells import as_text
from psobp_engine.tables.meaning import Meaning
from psobp_engine.tables.values.tally import Tally


class _Shape(NamedTuple):
    """The gap, in lengths of the tail, that marks a code. Commoner numbers need a wider one."""

    pattern: re.Pattern[str]
    gap_for_one_row: float
    gap_for_a_few: float


_NINES = _Shape(re.compile(r"9{3,}|9{2,}\.9+|9\.9{2,}"), 1.0, 1.0)
_LONG = _Shape(re.compile(r"([5-8])\1{2,}(\.\1+)?|([78])\3\.\3+|9{2,}[0-8]"), 3.0, 1.5)
_SHORT = _Shape(re.compile(r"66|77|88|9[6-9]"), 5.0, 3.5)
_DIGIT_CODES = (7.0, 8.0, 9.0)
_SMALL_NEGATIVES = tuple(-float(size) for size in range(1, 11))
_USUAL_SMALL_NEGATIVES = (-1.0, -7.0, -8.0, -9.0)

_PILE = 5  # rows. So many seldom share a value by chance where values are sparse
_GAP_FOR_A_PILE = 1.0
_TAIL_ROWS = 20  # enough to measure a tail's length to about a quarter
_FEWEST_FOR_A_TAIL = 5  # distinct values
_FEWEST_FOR_A_PATTERN = 20  # rows
_FAR_RATIO = 5.0  # where there is no tail to measure, a code is this many times the highest value
_SKIPPED_STEPS = 1.5  # a gap is wider than the step between rounded values
_NEAR = 0.25  # as a share of a value
_CLOSE = 0.1  # likewise
_STRAY_SHARE = 0.01  # of the rows, which may be slips that lie beyond a code
_NEIGHBOURS = 20  # distinct values, among which heaping would show
_SPIKE_RATIO = 3  # times the commonest neighbour
_UPPER_SHARE = 0.9
_CAP_RATIO = 1.5  # a pile within this ratio of the upper decile is a cap, such as a study's end
_CAPPED_SHARE = 0.4  # of the other rows
_LAST_LEVEL_SHARE = 0.05  # a scale's last level is well used, where a count's is rare
_LONGEST_SCALE = 10  # levels
_SIGNED_RATIO = 3.0  # among real negatives, a code is this many times the largest in size

_ONE_DEVIATION_BELOW = 0.16  # the quantile, in a normal distribution
_DEVIATIONS_TO_ZERO = 3.0  # amounts that can be nil, such as income, vary more than this allows
_FEWEST_FOR_A_SPREAD = 50  # rows
_DEVIATIONS_AMONG_FEW = 4.5  # whose spread may be small by chance
_DEVIATIONS_BEYOND_DOUBT = 8.0  # as for a height
_MOST_ZEROS = 0.3  # of the rows. More are likelier to mean "none"
_LOWEST_TO_MEDIAN = 0.25  # a lower value bridges the gap to zero
_FEWEST_STEPS_TO_ZERO = 10  # years of schooling go from 0 straight to 6

_NEVER_ZERO = (
    Meaning.SYSTOLIC,
    Meaning.DIASTOLIC,
    Meaning.WEIGHT,
    Meaning.HEIGHT,
    Meaning.BMI,
    Meaning.GLUCOSE,
    Meaning.CHOLESTEROL,
    Meaning.HEART_RATE,
)
_TIMES = (Meaning.FOLLOW_UP, Meaning.VISIT_TIME, Meaning.VISIT_MONTH, Meaning.AFTERMATH)
_MAY_BE_ZERO = (Meaning.CIGARETTES, Meaning.SMOKING, Meaning.DRINKING, Meaning.EDUCATION, *_TIMES)
_LEAST_SHAPED = 9.99


def find_number_codes(tally: Tally, meaning: Meaning) -> list[float]:
    """The column's values that stand for "missing", rising."""
    high = _high_codes(tally, meaning)
    tally = tally.without(high)
    if _is_zero_a_code(tally.where(tally.values >= 0), meaning):
        return [*_negative_codes(tally.without([0.0])), 0.0, *high]
    return [*_negative_codes(tally), *high]


def could_be_code(value: float) -> bool:
    """Whether the number has a code's shape, which many a measurement has too."""
    if value == 0 or value in _DIGIT_CODES or value in _SMALL_NEGATIVES:
        return True
    return _shape_of(value) is not None


def _shape_of(value: float) -> _Shape | None:
    if abs(value) < _LEAST_SHAPED:
        return None
    text = as_text(abs(value))
    return next((each for each in (_NINES, _LONG, _SHORT) if each.pattern.fullmatch(text)), None)


def _high_codes(tally: Tally, meaning: Meaning) -> list[float]:
    """Lowest first, so that one code does not hide the gap below the next."""
    candidates = [value for value in tally.values.tolist() if value > 0 and could_be_code(value)]
    ordinary = tally.without(candidates)
    codes: list[float] = []
    for value in candidates:
        below = tally.where((tally.values >= 0) & (tally.values < value)).without(codes)
        above = ordinary.where(ordinary.values > value)
        rows = tally.rows_at(value)
        if not below.rows:  # a column that was never measured may hold nothing but its code
            is_code = _shape_of(value) is _NINES and rows >= _PILE and not above.rows
        elif shape := _shape_of(value):
            is_code = _stands_apart(value, shape, rows, below, above)
            if shape is _NINES and not is_code:
                is_code = _is_spike(value, rows, below, ordinary)
        else:
            is_code = meaning not in _TIMES and not above.rows and _ends_scale(value, rows, below)
        if is_code:
            codes.append(value)
    return codes


def _stands_apart(value: float, shape: _Shape, rows: int, below: Tally, above: Tally) -> bool:
    """Whether the value lies beyond the reach of the tail below it."""
    if above.rows:
        is_followed = above.lowest < value * (1 + _NEAR)
        if is_followed or above.rows > max(1, _STRAY_SHARE * below.rows):
            return False
    is_far = value >= _FAR_RATIO * max(below.highest, 1)
    if below.distinct < _FEWEST_FOR_A_TAIL:
        return is_far and (shape is not _SHORT or below.rows >= _PILE)
    if is_far:
        return True
    step = float(np.median(np.diff(below.values[-_FEWEST_FOR_A_TAIL:])))
    if value - below.highest <= _SKIPPED_STEPS * step and shape is _SHORT:
        return False
    gap = (math.log1p(value) - math.log1p(below.highest)) / _tail_length(below)
    if rows < _PILE:
        return gap >= (shape.gap_for_one_row if rows == 1 else shape.gap_for_a_few)
    if _is_cap(value, rows, below):
        return False
    outnumbers_those_near = rows > below.rows_between(value * (1 - _NEAR), value)
    is_clear = below.highest < value * (1 - _CLOSE)
    return gap >= _GAP_FOR_A_PILE or (outnumbers_those_near and is_clear)


def _is_cap(value: float, rows: int, below: Tally) -> bool:
    """Whether many rows stop at a value that the rest run up to, as at the end of a study."""
    middle_half = below.quantile(0.75) - below.quantile(0.25)
    return rows >= _CAPPED_SHARE * below.rows and value - below.highest < middle_half


def _tail_length(tally: Tally) -> float:
    """The mean excess of the highest values' logarithms: Hill's (1975) estimate of a Pareto tail.

    Under such a tail, which is longer than most, a new highest value exceeds the last by g of
    these lengths with a chance of about exp(-g).
    """
    tail_share = min(_TAIL_ROWS / tally.rows, 0.5)
    start = min(tally.quantile(1 - tail_share), float(tally.values[-_FEWEST_FOR_A_TAIL]))
    tail = tally.where(tally.values > start)
    return float(np.average(np.log1p(tail.values) - math.log1p(start), weights=tail.counts))


def _is_spike(value: float, rows: int, below: Tally, ordinary: Tally) -> bool:
    """Whether the value is piled up inside a long tail, as 999 may be among triglycerides."""
    if rows < _PILE or ordinary.distinct < _NEIGHBOURS:
        return False
    is_highest = value > ordinary.highest
    if is_highest and value < _CAP_RATIO * below.quantile(_UPPER_SHARE):
        return False
    nearest = np.argsort(np.abs(ordinary.values - value))[:_NEIGHBOURS]
    return bool(rows > _SPIKE_RATIO * ordinary.counts[nearest].max())


def _ends_scale(value: float, rows: int, below: Tally) -> bool:
    """Whether 7, 8 or 9 stands apart from a scale such as 1, 2, 3, and is no rare count."""
    is_unbroken = below.is_whole and below.highest - below.lowest == below.distinct - 1
    if not is_unbroken or below.lowest > 1 or below.distinct == 1 or value == below.highest + 1:
        return False
    if below.distinct == 2:
        return below.rows >= _PILE
    at_last_level = below.rows_at(below.highest)
    if rows >= _PILE and rows > at_last_level:
        return True
    may_be_a_count = below.lowest == 0
    if may_be_a_count and rows == 1:
        return False
    return at_last_level >= max(_PILE, _LAST_LEVEL_SHARE * below.rows)


def _negative_codes(tally: Tally) -> list[float]:
    negatives = tally.values[tally.values < 0].tolist()
    others = tally.where(tally.values >= 0)
    candidates = [value for value in negatives if could_be_code(value)]
    if not candidates:
        return []
    if others.rows and others.lowest > 0 and _deviations_to_zero(others) >= _DEVIATIONS_TO_ZERO:
        return candidates
    small = [value for value in negatives if _shape_of(value) is None]
    if others.rows and _are_small_codes(small, tally):
        return candidates
    real = tally.without([value for value in candidates if value not in small])
    if not real.rows:
        return []
    largest_size = max(abs(real.lowest), abs(real.highest))
    return [value for value in candidates if -value >= _SIGNED_RATIO * largest_size]


def _are_small_codes(small: list[float], tally: Tally) -> bool:
    """Whether such values as -1 and -9 are codes, in a column that comes close to zero."""
    others = tally.where(tally.values >= 0)
    if not small:
        return True
    if small == (-others.values[others.values > 0][::-1]).tolist():  # a scale from -2 to 2
        return False
    is_scale_from_one = others.is_whole and others.lowest == 1 and others.highest <= _LONGEST_SCALE
    if is_scale_from_one and others.rows >= _FEWEST_FOR_A_PATTERN:
        return all(value in _SMALL_NEGATIVES for value in small)
    if any(value not in _USUAL_SMALL_NEGATIVES for value in small):
        return False
    if others.rows < _FEWEST_FOR_A_PATTERN:
        return -small[-1] > others.highest
    if -1.0 not in small or not others.is_whole:
        return True
    if others.highest < _LONGEST_SCALE:
        return False
    # A quantity that runs on below zero thins out towards it. One that stops there piles up.
    zeros = others.rows_at(0)
    stops_at_zero = zeros >= max(_PILE, others.rows_at(1), _LAST_LEVEL_SHARE * others.rows)
    return stops_at_zero or tally.rows_at(-1) > _SPIKE_RATIO * max(zeros, 1)


def _is_zero_a_code(tally: Tally, meaning: Meaning) -> bool:
    zeros = tally.rows_at(0)
    if not zeros or meaning in _MAY_BE_ZERO:
        return False
    others = tally.without([0.0])
    is_scale = others.rows > 0 and others.is_whole and others.highest <= _LONGEST_SCALE
    if meaning in _NEVER_ZERO and others.rows and not is_scale:
        return True
    deviations = _deviations_to_zero(others)
    needed = _DEVIATIONS_TO_ZERO if others.rows >= _FEWEST_FOR_A_SPREAD else _DEVIATIONS_AMONG_FEW
    if deviations < needed:
        return False
    return zeros <= _MOST_ZEROS * tally.rows or deviations >= _DEVIATIONS_BEYOND_DOUBT


def _deviations_to_zero(positive: Tally) -> float:
    """How far the median is from zero, in the spread of the lower half. 0 if that is not clear."""
    if positive.distinct < _FEWEST_FOR_A_TAIL:
        return 0.0
    median = positive.quantile(0.5)
    deviation = median - positive.quantile(_ONE_DEVIATION_BELOW)
    if not deviation or positive.lowest < _LOWEST_TO_MEDIAN * median:
        return 0.0
    if positive.lowest < _FEWEST_STEPS_TO_ZERO * np.diff(positive.values).min():
        return 0.0
    return median / deviation
