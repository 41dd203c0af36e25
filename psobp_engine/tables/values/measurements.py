"""Read numbers and dates, allowing for the codes and the second unit found among them."""

import numpy as np

from psobp_engine.runtime.arrays import Flags, Floats
from psobp_engine.tables.cells import Cells, Texts
from psobp_engine.tables.setup import ColumnSetup, Fault, Kind, UnitMix
from psobp_engine.tables.values.dates import read_dates
from psobp_engine.tables.values.levels import level_key
from psobp_engine.tables.values.numbers import read_numbers
from psobp_engine.tables.values.texts import Reading


def read_measurements(texts: Texts, setup: ColumnSetup) -> Reading:
    """A found code is implausible, not blank: a blank onset age would say "still healthy"."""
    mix = setup.spelling.mix
    if not setup.found_codes and not mix:
        return read_numbers(texts, setup)
    values, faults, _ = read_numbers(texts, setup.but(low=None, high=None))
    faults[np.isin(values, code_values(setup))] = Fault.IMPLAUSIBLE
    values[faults != Fault.NONE] = np.nan
    if mix and mix.is_confirmed is None:
        in_own_unit = (values > mix.large_above) | (values <= 0)
        if mix.into == mix.small_unit:
            in_own_unit = values <= mix.small_up_to
        faults[~np.isnan(values) & ~in_own_unit] = Fault.AMBIGUOUS
    elif mix and mix.is_confirmed:
        faults[in_either_unit(values, mix)] = Fault.IMPLAUSIBLE
        values = _in_one_unit(values, mix)
    low = -np.inf if setup.low is None else setup.low
    high = np.inf if setup.high is None else setup.high
    faults[(faults == Fault.NONE) & ((values < low) | (values > high))] = Fault.IMPLAUSIBLE
    values[faults != Fault.NONE] = np.nan
    return Reading(values, faults)


def read_real_dates(texts: Texts, setup: ColumnSetup) -> Reading:
    reading = read_dates(texts, setup)
    if setup.found_codes:
        is_code = are_codes(texts, setup) & (reading.faults != Fault.MISSING)
        reading.faults[is_code] = Fault.IMPLAUSIBLE
        reading.values[is_code] = np.nan
    return reading


def are_codes(texts: Texts, setup: ColumnSetup) -> Flags:
    """Which texts are among the set-up's found codes."""
    if setup.kind == Kind.NUMBER:
        return np.isin(unbounded_values(texts, setup), code_values(setup))
    if setup.kind == Kind.CATEGORY:
        return np.array([level_key(text) in setup.found_codes for text in texts.tolist()], bool)
    is_code = np.zeros(len(texts), bool)
    for code in setup.found_codes:
        is_code |= np.strings.strip(texts) == code
    return is_code


def unbounded_values(texts: Texts, setup: ColumnSetup) -> Floats:
    """Each number before any range, found code or mix of units is applied to it."""
    return read_numbers(texts, setup.but(low=None, high=None)).values


def code_values(setup: ColumnSetup) -> Floats:
    """The found codes as the column reads them, so that 999 also covers "999.0"."""
    plain = setup.but(low=None, high=None, spelling=setup.spelling.but(decimal="."))
    return read_numbers(Cells.of(setup.found_codes).texts, plain).values


def in_either_unit(values: Floats, mix: UnitMix) -> Flags:
    return (mix.small_up_to < values) & (values <= mix.large_above)


def _in_one_unit(values: Floats, mix: UnitMix) -> Floats:
    is_large = values > mix.large_above
    if mix.into == mix.small_unit:
        return np.where(is_large, values / mix.factor, values)
    return np.where(is_large, values, values * mix.factor)
