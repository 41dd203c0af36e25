"""Propose a column's set-up from its header and a sample of its cells."""

import re
from collections.abc import Iterable, Sequence
from typing import Literal

import numpy as np

from psobp_engine.tables.cells import Cells, fold
from psobp_engine.tables.codes import with_found_codes
from psobp_engine.tables.column import Column
from psobp_engine.tables.date_evidence import holds_dates
from psobp_engine.tables.evidence import Evidence
from psobp_engine.tables.meaning import Meaning
from psobp_engine.tables.personal import holds_addresses, holds_contacts, names_people
from psobp_engine.tables.scale import with_scale
from psobp_engine.tables.setup import ColumnSetup, Kind, Spelling
from psobp_engine.tables.values.dates import proves_day_first
from psobp_engine.tables.values.grades import are_grades
from psobp_engine.tables.values.levels import propose_levels
from psobp_engine.tables.values.numbers import Written
from psobp_engine.tables.values.units import factor
from psobp_engine.tables.values.vocabulary import concept_of, propose_meaning, split_unit

MAX_LEVELS = 200  # more than this cannot be listed or chosen from
_FEW_LEVELS = 12  # so few distinct texts make a category even if they seldom repeat

# The share of a sample that it takes to decide. None is 1, because real columns have slips.
_LONG_ID_SHARE = 0.3  # no measurement looks like one, so a minority is proof
_NUMBER_SHARE = 0.5
_NUMBER_SHARE_AMONG_FEW = 0.9  # stricter, because 0, 1, 2 and "3+" are levels
_CODE_SHARE = 0.9
_DISTINCT_SHARE_OF_LEVELS = 0.5  # at most: a level is written twice or more, on average

_FEWEST_TO_SHOW_A_SLIP = 3  # cells: the good ones must outnumber the bad one
_FEWEST_RECORD_NUMBERS = 20  # fewer measurements could all differ by chance
_MOST_EXPECTED_REPEATS = 8  # beyond this, measurements all differ less than once in 3,000
_SMALLEST_CHART_NUMBER = 100_000  # few measurements run to six digits
_LARGEST_SORTED_MEASUREMENT = 300  # a table may be sorted by an age, a weight or a pressure
_INT64_DIGITS = 18
_MOST_SPELLINGS_OF_GRADES = 60  # six grades, each written in up to ten ways
_OLDEST_IN_MONTHS = 24  # an older child's age is given in years

_FIELD_CODE = re.compile(r"[a-z]{2,3}[0-9]{3}")  # as in the paper: tj007
_LONG_ID = re.compile(
    r"(?:['’‘`]|=\")?[0-9]{14,}x?\"?"  # a national identity number
    r"|0[0-9]{3,}"  # padded with zeros
    r"|[0-9][.,][0-9]+e\+?1[0-9]"  # rounded by a spreadsheet
)
_DIGIT = re.compile(r"[0-9]")


def infer_columns(names: Sequence[str], columns: Sequence[Cells]) -> tuple[Column, ...]:
    """The columns of one file. One that does not prove its own spelling follows the others."""
    samples = [_sample(name, cells) for name, cells in zip(names, columns, strict=True)]
    kinds = [_kind(name, sample) for name, sample in zip(names, samples, strict=True)]
    habit = _habit(kinds, samples)
    return tuple(
        Column(_setup(name, kind, cells, sample, habit), cells)
        for name, kind, cells, sample in zip(names, kinds, columns, samples, strict=True)
    )


def infer_column(name: str, cells: Cells, kind: Kind | None = None) -> Column:
    """A column on its own. Its kind is inferred too, unless it is given."""
    sample = _sample(name, cells)
    kind = kind or _kind(name, sample)
    return Column(_setup(name, kind, cells, sample, habit=Spelling()), cells)


def _sample(name: str, cells: Cells) -> Evidence:
    return Evidence(cells, of_time=_heads_ages(name))


def _heads_ages(name: str) -> bool:
    return concept_of(name).unit == "years"


def _kind(name: str, sample: Evidence) -> Kind:
    meaning = propose_meaning(name)
    if meaning is Meaning.IDENTIFIER:
        return Kind.IDENTIFIER
    if not sample.counts:
        return Kind.NUMBER
    if holds_dates(name, sample):
        return Kind.DATE
    if _holds_long_identifiers(sample) or holds_contacts(sample):
        return Kind.IDENTIFIER
    if _holds_grades(sample) or _holds_bands(sample):
        return Kind.CATEGORY
    if _holds_numbers(sample):
        if meaning is Meaning.NONE and _holds_record_numbers(sample):
            return Kind.IDENTIFIER
        return Kind.NUMBER
    return _kind_of_words(name, meaning, sample)


def _kind_of_words(name: str, meaning: Meaning, sample: Evidence) -> Kind:
    if holds_addresses(sample):
        return Kind.TEXT
    if meaning is Meaning.NONE and names_people(name, sample):
        return Kind.IDENTIFIER
    if _holds_levels(sample):
        return Kind.CATEGORY
    if sample.share_where(_is_code) >= _CODE_SHARE:
        return Kind.IDENTIFIER
    return Kind.TEXT


def _holds_grades(sample: Evidence) -> bool:
    return len(sample.counts) <= _MOST_SPELLINGS_OF_GRADES and are_grades(sample.counts)


def _holds_bands(sample: Evidence) -> bool:
    """Whether limits name groups, as "<60" and "≥60" do, or the last of 0, 1, 2 and "≥3"."""
    if len(sample.counts) > _FEW_LEVELS:
        return False
    exact = [number for number in sample.numbers.values() if not number.is_limit]
    if len(exact) == len(sample.numbers):
        return False
    return all(not number.mark and int(number.digits) <= _FEW_LEVELS for number in exact)


def _holds_long_identifiers(sample: Evidence) -> bool:
    if len(sample.counts) <= _FEW_LEVELS:
        return False
    return sample.share_where(_LONG_ID.fullmatch) >= _LONG_ID_SHARE


def _holds_numbers(sample: Evidence) -> bool:
    bad_cells = sample.total - sample.count(sample.numbers)
    if bad_cells == 1 and sample.total >= _FEWEST_TO_SHOW_A_SLIP:
        return True
    needed = _NUMBER_SHARE_AMONG_FEW if len(sample.counts) <= _FEW_LEVELS else _NUMBER_SHARE
    return sample.share(sample.numbers) >= needed


def _holds_record_numbers(sample: Evidence) -> bool:
    """Whether these are whole numbers that never repeat, where measurements would."""
    keys = list(sample.counts)
    if len(keys) < sample.total or len(keys) < _FEWEST_RECORD_NUMBERS:
        return False
    if not all(key.isdecimal() and len(key) <= _INT64_DIGITS for key in keys):
        return False
    numbers = np.array([int(key) for key in keys])
    # The birthday problem: n draws from m equally likely values make about n²/2m equal pairs.
    expected_repeats = len(keys) ** 2 / (2 * (np.ptp(numbers) + 1))
    if expected_repeats > _MOST_EXPECTED_REPEATS:
        return True
    if np.median(numbers) >= _SMALLEST_CHART_NUMBER:
        return True
    rising = np.all(np.diff(numbers) > 0)
    return bool(rising and numbers[-1] > _LARGEST_SORTED_MEASUREMENT)


def _holds_levels(sample: Evidence) -> bool:
    distinct = len(sample.counts)
    if distinct <= _FEW_LEVELS:
        return True
    return distinct <= MAX_LEVELS and distinct / sample.total <= _DISTINCT_SHARE_OF_LEVELS


def _is_code(key: str) -> bool:
    return " " not in key and _DIGIT.search(key) is not None


def _setup(name: str, kind: Kind, cells: Cells, sample: Evidence, habit: Spelling) -> ColumnSetup:
    label = concept_of(name).label if _FIELD_CODE.fullmatch(fold(name)) else ""
    setup = ColumnSetup(name=name, kind=kind, meaning=propose_meaning(name), label=label)
    if kind == Kind.CATEGORY:
        return with_found_codes(setup.but(levels=propose_levels(cells)), cells)
    if kind == Kind.DATE:
        proven = _proven_day_first(sample.counts)
        day_first = habit.day_first if proven is None else proven
        setup = setup.but(spelling=Spelling(day_first=day_first))
    elif kind == Kind.NUMBER:
        decimal = _proven_decimal(sample.numbers.values()) or habit.decimal
        setup = setup.but(spelling=Spelling(decimal=decimal))
    setup = with_scale(setup, cells, sample)
    if kind == Kind.NUMBER and _heads_ages(name) and not split_unit(name).unit:
        return _in_years(setup, sample)
    return setup


def _in_years(setup: ColumnSetup, sample: Evidence) -> ColumnSetup:
    """Ages are in years, though infants' are written in months or days."""
    is_settled_in_years = setup.unit == "years" and setup.spelling.bare_unit is not None
    if not setup.unit or is_settled_in_years or factor(setup.unit, "years") is None:
        return setup
    bare = [int(key) for key in sample.numbers if key.isdecimal()]
    if bare and np.median(bare) > _OLDEST_IN_MONTHS:
        setup = setup.but(spelling=setup.spelling.but(bare_unit=""))
    plausible = concept_of(setup.name).plausible
    if plausible:
        setup = setup.but(low=plausible.low, high=plausible.high)
    return setup.but(unit="years")


def _habit(kinds: Sequence[Kind], samples: Sequence[Evidence]) -> Spelling:
    """The way of writing that a file's columns prove between them."""
    numbers: list[Written] = []
    dates: list[str] = []
    for kind, sample in zip(kinds, samples, strict=True):
        if kind == Kind.NUMBER:
            numbers.extend(sample.numbers.values())
        elif kind == Kind.DATE:
            dates.extend(sample.counts)
    return Spelling(decimal=_proven_decimal(numbers), day_first=_proven_day_first(dates))


def _proven_decimal(numbers: Iterable[Written]) -> Literal[".", ","] | None:
    marks = {number.mark for number in numbers}
    if "." in marks and "," not in marks:
        return "."
    if "," in marks and "." not in marks:
        return ","
    return None


def _proven_day_first(dates: Iterable[str]) -> bool | None:
    proofs = {proves_day_first(date) for date in dates} - {None}
    return proofs.pop() if len(proofs) == 1 else None
