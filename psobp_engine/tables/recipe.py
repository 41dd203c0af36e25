"""Read a new table the way that an earlier one was read."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from psobp_engine.tables.codes import keeping, with_codes
from psobp_engine.tables.column import Column
from psobp_engine.tables.derived import compute
from psobp_engine.tables.inference import infer_column
from psobp_engine.tables.setup import ColumnSetup, Kind, Spelling, UnitMix
from psobp_engine.tables.table import Table
from psobp_engine.tables.values.mixed_units import possible_mixes
from psobp_engine.tables.values.units import USUAL_INSTEAD
from psobp_engine.tables.values.vocabulary import split_unit

_UNKNOWN_UNIT = "?"  # nothing converts into it, so a cell that names a unit is unreadable


def matching_column(table: Table, setup: ColumnSetup) -> Column | None:
    """The column with this name or label. A unit in either header is set aside."""
    if namesake := table.find(setup.name):
        return namesake
    stem = _without_unit(setup.name)
    same_stem = [column for column in table.columns if _without_unit(column.name) == stem]
    if len(same_stem) == 1:
        return same_stem[0]
    if setup.label:
        return table.find(setup.label)
    return None


def _without_unit(name: str) -> str:
    stem, _ = split_unit(name)
    return stem


def read_as(column: Column, setup: ColumnSetup) -> Column:
    """The column under another set-up. What its own cells prove about their spelling stands.

    So do the codes that were found among them.
    """
    if setup.kind not in (Kind.NUMBER, Kind.DATE):
        return Column(setup, column.cells)
    own = column.setup
    if own.kind != setup.kind:
        own = infer_column(column.name, column.cells, setup.kind).setup
    unit = _target_unit(own.unit, setup.unit)
    spelling = _combined_spelling(column.name, own.spelling, setup.spelling)
    if spelling.mix and spelling.mix.is_confirmed is not False:
        into = unit if unit == spelling.mix.other_unit else spelling.mix.into
        spelling = spelling.but(bare_unit="", mix=spelling.mix.but(into=into))
    setup = keeping(with_codes(setup, own.found_codes), own.real_values)
    return Column(setup.but(unit=unit, spelling=spelling), column.cells)


def _target_unit(own: str, earlier: str) -> str:
    if earlier:
        return earlier
    # The earlier table named no unit, but it is unlikely to have been in a rare one.
    if own in USUAL_INSTEAD:
        return _UNKNOWN_UNIT
    return own


def _combined_spelling(name: str, proven: Spelling, earlier: Spelling) -> Spelling:
    """The earlier spelling settles only what the column's name and cells leave open."""
    _, header_unit = split_unit(name)
    bare_unit = proven.bare_unit or header_unit or earlier.bare_unit
    if not bare_unit and proven.bare_unit is None:
        bare_unit = None  # the cells raise a doubt that nothing has settled
    return Spelling(
        decimal=proven.decimal or earlier.decimal,
        day_first=earlier.day_first if proven.day_first is None else proven.day_first,
        bare_unit=bare_unit,
        mix=_combined_mix(proven.mix, earlier.mix),
    )


def _combined_mix(own: UnitMix | None, earlier: UnitMix | None) -> UnitMix | None:
    """An earlier answer settles the same question. Alone, it holds only for far-apart units."""
    if earlier is None or earlier.is_confirmed is None:
        return own
    if own is None:
        could_be_either = earlier.small_up_to < earlier.large_above
        return None if could_be_either else earlier
    is_same_question = own.small_unit == earlier.small_unit and any(
        each.factor == earlier.factor for each in possible_mixes(own)
    )
    if own.is_confirmed is not None or not is_same_question:
        return own
    return earlier.but(small_up_to=own.small_up_to, large_above=own.large_above)


def apply_setups(
    table: Table, setups: Iterable[ColumnSetup], mapping: Mapping[str, str] | None = None
) -> Table:
    """Give matching columns these set-ups, and add the derived ones that can be computed.

    `mapping` names the table's column for any set-up whose own name differs.
    """
    replacements: dict[Column, Column] = {}
    unmatched = []
    for setup in setups:
        source = _source_for(table, setup, mapping or {})
        if source is None:
            unmatched.append(setup)
            continue
        if not source.setup.derived:  # this table holds the values themselves
            setup = setup.but(derived=None)
        # A mapped column takes the place of any that has its new name, so names stay distinct.
        replaced = table.find(setup.name) or source
        replacements[replaced] = read_as(source, setup)
    columns = tuple(replacements.get(column, column) for column in table.columns)
    table = replace(table, columns=columns)
    for setup in unmatched:
        table = _with_derived_column(table, setup)
    return table


def _source_for(table: Table, setup: ColumnSetup, mapping: Mapping[str, str]) -> Column | None:
    if setup.name in mapping:
        return table[mapping[setup.name]]
    return matching_column(table, setup)


def _with_derived_column(table: Table, setup: ColumnSetup) -> Table:
    """The table is unchanged unless the set-up has a formula, and the table has its sources."""
    if setup.derived is None or not all(table.find(name) for name in setup.derived.sources):
        return table
    column = Column(setup.but(spelling=Spelling()), compute(table, setup.derived))
    return replace(table, columns=(*table.columns, column))
