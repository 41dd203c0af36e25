"""Find a column's missing codes and mixed units in all of its rows, and take them back."""

import re
from collections.abc import Callable, Iterable

import numpy as np

from psobp_engine.runtime.arrays import Flags
from psobp_engine.tables.cells import Cells, Texts, as_text
from psobp_engine.tables.column import Column, in_chunks
from psobp_engine.tables.meaning import Meaning
from psobp_engine.tables.setup import ColumnSetup, Kind
from psobp_engine.tables.values.date_codes import could_be_date_codes, is_date_code
from psobp_engine.tables.values.levels import level_key
from psobp_engine.tables.values.mixed_units import find_unit_mix
from psobp_engine.tables.values.number_codes import could_be_code, find_number_codes
from psobp_engine.tables.values.tally import Tally

_TEXTS_READ_WHOLE = 5_000  # a column with more is searched in part first, which is quicker
_SAMPLED_ROWS = 2_000
_PLAIN_NUMBER = re.compile(r"-?[0-9]+(\.[0-9]+)?")
_FEWEST_WORDS = 2  # beside a single one, such as "none", numbers are amounts
_CODE_CHARACTERS = "-.,' 056789"
# Their values are put to the user one by one, and a 9 may mean "died".
_OUTCOMES = (Meaning.EVENT, Meaning.NO_EVENT, Meaning.DIAGNOSIS, Meaning.TREATMENT)


def with_found_codes(setup: ColumnSetup, cells: Cells) -> ColumnSetup:
    """The set-up with the codes that the cells show, in the place of any found before."""
    found: list[str] = []
    if setup.kind == Kind.DATE:
        found = _date_codes(setup, cells)
    elif setup.kind == Kind.NUMBER and setup.meaning not in _OUTCOMES:
        found = _number_codes(setup, cells)
    elif setup.kind == Kind.CATEGORY and setup.meaning not in _OUTCOMES:
        return _with_level_codes(setup, cells)
    return with_codes(setup.but(found_codes=()), found)


def with_codes(setup: ColumnSetup, codes: Iterable[str]) -> ColumnSetup:
    """The set-up with these codes too, but for any that the user has kept or declared."""
    distinct = dict.fromkeys((*setup.found_codes, *codes))
    settled = (*setup.real_values, *setup.missing_codes)
    return setup.but(found_codes=tuple(code for code in distinct if code not in settled))


def keeping(setup: ColumnSetup, codes: Iterable[str]) -> ColumnSetup:
    """The set-up under which these found codes are values, here and in later tables."""
    real_values = tuple(dict.fromkeys((*setup.real_values, *codes)))
    return with_codes(setup.but(real_values=real_values), ())


def may_hold_codes(cells: Cells) -> bool:
    """A quick test, which most cells fail."""
    possible = _rows_where(_could_be_number_codes, cells) | _rows_where(could_be_date_codes, cells)
    return bool((possible & ~cells.blank()).any())


def with_found_mix(setup: ColumnSetup, cells: Cells) -> ColumnSetup:
    """The set-up with a question about two units, if the numbers raise one."""
    if setup.kind != Kind.NUMBER or setup.spelling.bare_unit not in ("", setup.unit):
        return setup
    if len(cells.texts) > _TEXTS_READ_WHOLE:
        cells = cells.take(_sampled(cells))
    mix = find_unit_mix(_tally(setup.but(low=None, high=None), cells), setup)
    return setup.but(spelling=setup.spelling.but(mix=mix)) if mix else setup


def _with_level_codes(setup: ColumnSetup, cells: Cells) -> ColumnSetup:
    """Among words, numbers are codes if every one of them has a code's shape."""
    setup = setup.but(found_codes=())
    if len(cells.texts) > _TEXTS_READ_WHOLE:
        return setup
    keys = dict.fromkeys(map(level_key, Column(setup, cells).levels))
    numbers = [key for key in keys if _PLAIN_NUMBER.fullmatch(key)]
    if len(keys) - len(numbers) < _FEWEST_WORDS:
        return setup
    if not all(float(key) and could_be_code(float(key)) for key in numbers):
        return setup
    setup = with_codes(setup, numbers)
    levels = tuple(level for level in setup.levels if level_key(level) not in setup.found_codes)
    return setup.but(levels=levels)


def _number_codes(setup: ColumnSetup, cells: Cells) -> list[str]:
    spelling = setup.spelling.but(bare_unit="", mix=None)
    as_written = setup.but(low=None, high=None, found_codes=(), spelling=spelling)
    if len(cells.texts) > _TEXTS_READ_WHOLE:
        rows = _sampled(cells) | _rows_where(_could_be_number_codes, cells)
        if not find_number_codes(_tally(as_written, cells.take(rows)), setup.meaning):
            return []
    codes = find_number_codes(_tally(as_written, cells), setup.meaning)
    return [as_text(code) for code in codes]


def _could_be_number_codes(texts: Texts) -> Flags:
    rest = np.strings.strip(texts, _CODE_CHARACTERS)
    is_small_negative = np.strings.startswith(texts, "-") & (np.strings.str_len(rest) == 1)
    possible: Flags = (rest == "") | is_small_negative
    return possible


def _date_codes(setup: ColumnSetup, cells: Cells) -> list[str]:
    possible = cells.take(_rows_where(could_be_date_codes, cells)).compact().texts.tolist()
    suspects = [text.strip() for text in possible if is_date_code(text, days=None)]
    if not suspects:
        return []
    sample = cells.take(_sampled(cells)).compact()
    days = Column(setup.but(found_codes=()), sample).values
    return [text for text in suspects if is_date_code(text, days)]


def _rows_where(test: Callable[[Texts], Flags], cells: Cells) -> Flags:
    passed = np.concatenate([test(chunk) for chunk in in_chunks(cells.texts)])
    rows: Flags = passed[cells.codes]
    return rows


def _sampled(cells: Cells) -> Flags:
    rows = np.zeros(len(cells), bool)
    rows[np.linspace(0, len(cells) - 1, min(len(cells), _SAMPLED_ROWS)).astype(int)] = True
    return rows


def _tally(setup: ColumnSetup, cells: Cells) -> Tally:
    if len(cells) < len(cells.texts):
        cells = cells.compact()
    counts = np.bincount(cells.codes, minlength=len(cells.texts))
    return Tally.of(Column(setup, cells).reading.values, counts)
