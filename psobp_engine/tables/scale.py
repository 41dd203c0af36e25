"""Propose the unit of a column, and which of its values are real."""

from collections import Counter

import numpy as np

from psobp_engine.tables.cells import Cells
from psobp_engine.tables.codes import with_found_codes, with_found_mix
from psobp_engine.tables.column import Column
from psobp_engine.tables.evidence import Evidence
from psobp_engine.tables.meaning import Meaning
from psobp_engine.tables.setup import ColumnSetup, Kind
from psobp_engine.tables.values.units import USUAL_INSTEAD, factor
from psobp_engine.tables.values.vocabulary import concept_for, split_unit

_PLAUSIBLE_SHARE = 0.75  # with less, the column is on another scale


def with_scale(setup: ColumnSetup, cells: Cells, sample: Evidence) -> ColumnSetup:
    if setup.kind != Kind.NUMBER:
        return with_found_codes(setup, cells)
    setup = with_found_codes(_with_units(setup, sample), cells)
    return _with_plausible_range(with_found_mix(setup, cells), sample)


def with_range_of_meaning(setup: ColumnSetup, before: Meaning, cells: Cells) -> ColumnSetup:
    """The set-up with its new meaning's plausible range, unless the user has typed another."""
    ranges_not_typed = ((None, None), concept_for(before).plausible)
    if setup.kind != Kind.NUMBER or (setup.low, setup.high) not in ranges_not_typed:
        return setup
    return _with_plausible_range(setup.but(low=None, high=None), Evidence(cells))


def _with_units(setup: ColumnSetup, sample: Evidence) -> ColumnSetup:
    """Adopt the header's unit, or else the cells' commonest. Bare numbers may be left in doubt."""
    stated = split_unit(setup.name).unit
    if stated:
        return setup.but(unit=stated)
    cells_by_unit: Counter[str] = Counter()
    for key, number in sample.numbers.items():
        cells_by_unit[number.unit] += sample.counts[key]
    bare_cells = cells_by_unit.pop("", 0)
    if not cells_by_unit:
        return setup
    unit, _ = cells_by_unit.most_common(1)[0]
    mixed = any(factor(other, unit) not in (None, 1.0) for other in cells_by_unit)
    # People tend to mark the exception: a few cells in 斤 leave the bare ones in doubt.
    if bare_cells and (mixed or unit in USUAL_INSTEAD):
        return setup.but(unit=unit, spelling=setup.spelling.but(bare_unit=None))
    return setup.but(unit=unit)


def _with_plausible_range(setup: ColumnSetup, sample: Evidence) -> ColumnSetup:
    """Adopt the meaning's usual range and unit, unless the cells are on another scale."""
    concept = concept_for(setup.meaning)
    if concept.plausible is None:
        return setup
    values = Column(setup, sample.cells).values
    values = values[~np.isnan(values)]
    low, high = concept.plausible
    if not len(values) or np.mean((low <= values) & (values <= high)) < _PLAUSIBLE_SHARE:
        return setup
    return setup.but(low=low, high=high, unit=setup.unit or concept.unit)
