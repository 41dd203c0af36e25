"""Put the pieces of one column end to end, so that each cell still says what it said.

The first piece gives the set-up. A cell is rewritten only if that would misread it.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from psobp_engine.runtime.messages import Message, Refusal
from psobp_engine.tables.cells import Cells, as_text
from psobp_engine.tables.codes import keeping, with_codes, with_found_codes, with_found_mix
from psobp_engine.tables.column import Column
from psobp_engine.tables.combining.scales import conversion, differ_in_scale, units_of
from psobp_engine.tables.inference import MAX_LEVELS, infer_column
from psobp_engine.tables.meaning import Meaning
from psobp_engine.tables.setup import ColumnSetup, Fault, Kind, Spelling, UnitMix
from psobp_engine.tables.values.level_words import same_levels
from psobp_engine.tables.values.levels import level_key, propose_levels, shared_keys
from psobp_engine.tables.values.measurements import are_codes
from psobp_engine.tables.values.numbers import take_apart

_MOST_CODES = 3  # distinct numbers that may stand for words, as 0 and 1 do for no and yes
_CONVERTED_DIGITS = 6  # significant ones: more than any clinic measures


class Piece(NamedTuple):
    file: str
    column: Column


class MergedColumn(NamedTuple):
    column: Column
    notes: list[Message]


def merge(pieces: Sequence[Piece]) -> MergedColumn:
    """The rows of each piece in turn, in one spelling and one unit."""
    if len(pieces) == 1:
        return MergedColumn(pieces[0].column, [])
    setup = _shared_setup([piece.column for piece in pieces])
    mixes = [piece.column.setup.spelling.mix for piece in pieces]
    pieces = [Piece(piece.file, _read_alone(piece.column, setup)) for piece in pieces]
    columns = [piece.column for piece in pieces]
    if setup.kind == Kind.NUMBER:
        setup = setup.but(spelling=_shared_spelling(columns))
        return _merged_numbers(pieces, setup, [mix for mix in mixes if mix])
    if setup.kind == Kind.DATE:
        setup = setup.but(spelling=_shared_spelling(columns))
        cells = Cells.joined([_respelt_dates(column, setup) for column in columns])
        cells = _without_repeats(cells)
        return MergedColumn(Column(_with_all_codes(setup, columns, cells), cells), [])
    cells = _without_repeats(Cells.joined([column.cells for column in columns]))
    if setup.kind == Kind.CATEGORY:
        setup = _with_all_levels(_with_synonyms_merged(setup, columns), cells)
    return MergedColumn(Column(setup, cells), [])


def _shared_setup(columns: list[Column]) -> ColumnSetup:
    first = columns[0].setup
    # A piece without values says nothing of the kind.
    filled = [column for column in columns if (column.faults != Fault.MISSING).any()] or columns
    model = filled[0]
    in_words = [column for column in filled if column.kind == Kind.CATEGORY]
    if in_words and _holds_codes(model):
        model = in_words[0]
    setup = first
    if model.kind != first.kind:
        setup = model.setup.but(name=first.name, meaning=first.meaning)
    codes = [code for column in columns for code in column.setup.missing_codes]
    merged = [pair for column in columns for pair in column.setup.merged]
    setup = keeping(setup, (value for column in columns for value in column.setup.real_values))
    return setup.but(missing_codes=tuple(dict.fromkeys(codes)), merged=tuple(dict.fromkeys(merged)))


def _with_all_codes(setup: ColumnSetup, pieces: list[Column], cells: Cells) -> ColumnSetup:
    """The codes of the whole column, and each piece's own unless another has it as a value."""
    setup = with_found_codes(setup, cells)
    for code in dict.fromkeys(code for piece in pieces for code in piece.setup.found_codes):
        others = [piece for piece in pieces if code not in piece.setup.found_codes]
        only_this = setup.but(found_codes=(code,))
        if not any(are_codes(piece.cells.texts, only_this).any() for piece in others):
            setup = with_codes(setup, [code])
    return setup


def _holds_codes(column: Column) -> bool:
    if column.kind != Kind.NUMBER or column.setup.unit or column.setup.low is not None:
        return False
    values = column.reading.values
    return set(values[~np.isnan(values)].tolist()) <= set(range(_MOST_CODES))


def _read_alone(column: Column, shared: ColumnSetup) -> Column:
    """The piece as its own file reads it, with no value set aside as implausible."""
    cells = column.cells.compact()
    own = column.setup
    if own.kind != shared.kind and shared.kind in (Kind.NUMBER, Kind.DATE):
        own = infer_column(column.name, cells, shared.kind).setup
    if own.spelling.mix and own.spelling.mix.is_confirmed is None:  # it is asked of the whole
        own = own.but(spelling=own.spelling.but(mix=None))
    return Column(own.but(low=None, high=None, missing_codes=shared.missing_codes), cells)


def _without_repeats(cells: Cells) -> Cells:
    distinct = Cells.of(cells.texts.tolist())
    return Cells(distinct.texts, distinct.codes[cells.codes], cells.origins)


def _with_synonyms_merged(setup: ColumnSetup, pieces: list[Column]) -> ColumnSetup:
    """One file's 有 and 无 are another's 是 and 否. Words that one file tells apart stay apart."""
    merged = dict(setup.merged)
    known = {level_key(text) for text in (*setup.levels, *merged)}
    for piece in pieces:
        own_levels = propose_levels(piece.cells)
        meant = same_levels(own_levels, {level: level for level in setup.levels})
        if len(set(meant.values())) == len(own_levels):
            merged |= {text: level for text, level in meant.items() if level_key(text) not in known}
    return setup.but(merged=tuple(merged.items()))


def _with_all_levels(setup: ColumnSetup, cells: Cells) -> ColumnSetup:
    proposed = propose_levels(cells)
    if len(proposed) > MAX_LEVELS:
        return setup.but(kind=Kind.TEXT, levels=())
    shared = shared_keys([*setup.levels, *proposed])  # another file may write "-" as "neg"
    known = {shared[level_key(level)]: level for level in setup.levels}
    proposed = tuple(known.get(shared[level_key(level)], level) for level in proposed)
    settled = {
        level_key(text) for text in (*setup.levels, *setup.missing_codes, *dict(setup.merged))
    }
    new = [level for level in proposed if level_key(level) not in settled]
    if tuple(level for level in proposed if level not in new) == setup.levels:
        return setup.but(levels=proposed)  # nobody has reordered them, so the natural order holds
    return setup.but(levels=(*setup.levels, *new))


def _shared_spelling(columns: list[Column]) -> Spelling:
    """One file's habit never settles another's cells: a doubt in any leaves the question open."""
    spellings = [column.setup.spelling for column in columns]
    decimals = [each.decimal for each in spellings if each.decimal]
    orders = [each.day_first for each in spellings if each.day_first is not None]
    shared = Spelling(
        decimal=decimals[0] if decimals else None,
        day_first=orders[0] if orders else None,
        bare_unit=spellings[0].bare_unit,
    )
    for column in columns:
        if Fault.AMBIGUOUS not in column.reading.faults:
            continue
        if column.setup.spelling.bare_unit is None:
            shared = shared.but(bare_unit=None)
        if column.setup.spelling.decimal is None:
            shared = shared.but(decimal=None)
        if column.setup.spelling.day_first is None:
            shared = shared.but(day_first=None)
    return shared


def _respelt_dates(column: Column, setup: ColumnSetup) -> Cells:
    if column.setup.spelling == setup.spelling:
        return column.cells
    days = column.reading.values
    misread = ~np.isnan(days) & (days != Column(setup, column.cells).reading.values)
    texts = column.cells.texts.copy()
    texts[misread] = days[misread].astype(np.int64).astype("datetime64[D]").astype(str)
    return column.cells.with_texts(texts)


def _merged_numbers(pieces: list[Piece], setup: ColumnSetup, mixes: list[UnitMix]) -> MergedColumn:
    """`mixes` are those that were found within single pieces."""
    columns = [piece.column for piece in pieces]
    has_open_mix = any(mix.is_confirmed is None for mix in mixes)
    # The median of a piece that mixes two units does not show its unit.
    units = units_of(columns, Meaning.NONE if has_open_mix else setup.meaning)
    if len(set(units)) > 1 or setup.spelling.bare_unit is None:
        setup = setup.but(unit=units[0])
    elif not setup.unit:
        setup = setup.but(unit=max(piece.column.setup.unit for piece in pieces))
    unbounded = setup.but(low=None, high=None, found_codes=())
    aligned: list[Column] = []
    notes = []
    for piece, unit in zip(pieces, units, strict=True):
        cells = _respelt_numbers(piece.column, unit, unbounded)
        column = Column(with_codes(unbounded, piece.column.setup.found_codes), cells)
        aligned.append(column)
        both_state_units = piece.column.setup.unit and pieces[0].column.setup.unit
        if unit != units[0]:
            notes.append(_unit_note(piece.file, unit, setup))
        elif not both_state_units and differ_in_scale(aligned[0], column):
            note = _scale_note(piece.file, pieces[0].file, setup)
            if setup.meaning is Meaning.WEIGHT:  # only a unit doubles it, but 斤 or pounds?
                raise Refusal(note.code, note.template, **note.values)
            notes.append(note)
    cells = _without_repeats(Cells.joined([column.cells for column in aligned]))
    setup = _with_mix(_with_all_codes(setup, aligned, cells), cells, mixes)
    if setup.spelling.mix:  # the question says it better
        notes = [note for note in notes if note.code != "scales_differ"]
    return MergedColumn(Column(setup, cells), notes)


def _with_mix(setup: ColumnSetup, cells: Cells, mixes: list[UnitMix]) -> ColumnSetup:
    """A piece's question stands, as does its answer "one unit". Converted pieces leave none."""
    denied = [mix for mix in mixes if mix.is_confirmed is False]
    if denied:
        return setup.but(spelling=setup.spelling.but(mix=denied[0]))
    setup = with_found_mix(setup, cells)
    unasked = [mix for mix in mixes if mix.is_confirmed is None and setup.unit in ("", mix.into)]
    if unasked and not setup.spelling.mix:
        return setup.but(spelling=setup.spelling.but(mix=unasked[0]))
    return setup


def _respelt_numbers(column: Column, unit: str, setup: ColumnSetup) -> Cells:
    multiplier = conversion(setup, unit, setup.unit)
    if multiplier == 1 and column.setup.spelling == setup.spelling:
        return column.cells
    reading = column.reading
    texts = column.cells.texts.copy()
    # A number that cannot be converted yet carries its unit, so it cannot pass for another.
    unconverted = reading.faults == Fault.AMBIGUOUS
    if multiplier is None:
        unconverted |= reading.faults == Fault.NONE
    else:
        values = reading.values * multiplier
        misread = ~np.isnan(values) & (values != Column(setup, column.cells).reading.values)
        if multiplier != 1:
            values[misread] = [float(f"{value:.{_CONVERTED_DIGITS}g}") for value in values[misread]]
        texts[misread] = [_written(value, setup) for value in values[misread].tolist()]
    if multiplier != 1 and column.setup.spelling.bare_unit is not None:
        texts[unconverted] = [_with_unit(text, unit) for text in texts[unconverted].tolist()]
    return column.cells.with_texts(texts)


def _written(value: float, setup: ColumnSetup) -> str:
    """A number that reads the same, however an open question about the column is answered."""
    text = as_text(value)
    parts = take_apart(text)
    if parts and parts.mark == "?":
        text += "0"
    if setup.spelling.bare_unit == "":
        return text
    return f"{text} {setup.unit}".strip()


def _with_unit(text: str, unit: str) -> str:
    parts = take_apart(text.strip())
    return text if parts and parts.unit else f"{text} {unit}"


def _unit_note(file: str, unit: str, setup: ColumnSetup) -> Message:
    values = {"table": file, "column": setup.name, "unit": unit, "into": setup.unit}
    if conversion(setup, unit, setup.unit) is None:
        return Message(
            "not_converted",
            "{table}: {column} is in {unit}, which cannot be converted to {into}. Those cells "
            "count as unreadable.",
            **values,
        )
    return Message("converted", "{table}: {column} was converted from {unit} to {into}.", **values)


def _scale_note(file: str, first_file: str, setup: ColumnSetup) -> Message:
    return Message(
        "scales_differ",
        "{column} is of a very different size in {table} than in {first}. If its unit differs, "
        "put that in its header, as in “weight (lb)”.",
        column=setup.name,
        table=file,
        first=first_file,
    )
