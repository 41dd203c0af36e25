"""Propose a column's set-up from its header and a sample of its cells."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Literal

import numpy as np

from psobp_engine.tables.cells import Cells, fold, tidy
from psobp_engine.tables.column import Column, level_key
from psobp_engine.tables.meaning import Meaning
from psobp_engine.tables.setup import ColumnSetup, Kind, Spelling
from psobp_engine.tables.values.dates import looks_like_date, proves_day_first
from psobp_engine.tables.values.numbers import Written, take_apart
from psobp_engine.tables.values.units import USUAL_INSTEAD, factor
from psobp_engine.tables.vocabulary import MISSING, SCALES, concept_of, propose_meaning, split_unit

MAX_LEVELS = 200
_FEW = 12
_SAMPLE = 2000
_FIELD_CODE = re.compile(r"[a-z]{2,3}[0-9]{3}")
_LONG_ID = re.compile(r"[0-9]{14,}x?|0[0-9]{3,}|[0-9][.,][0-9]+e\+?1[0-9]")


class Evidence:
    """What an even sample of a column's filled cells shows."""

    def __init__(self, cells: Cells) -> None:
        spaced = cells.take(slice(None, None, len(cells) // (2 * _SAMPLE) | 1)).compact()
        cells = spaced if np.sum(~spaced.blank()) >= _SAMPLE else cells
        rows = np.flatnonzero(~cells.blank())
        picked = rows[np.linspace(0, len(rows) - 1, min(len(rows), _SAMPLE)).astype(int)]
        self.cells = cells.take(picked).compact()
        self.counts: Counter[str] = Counter()
        for text, count in Counter(self.cells.tolist()).items():
            if (key := fold(text)) not in MISSING:
                self.counts[key] += count
        self.numbers = {key: parts for key in self.counts if (parts := take_apart(key))}
        self.total = self.counts.total()

    def share(self, keys: Sequence[str]) -> float:
        return sum(self.counts[key] for key in keys) / max(self.total, 1)


def infer_columns(names: Sequence[str], columns: Sequence[Cells]) -> tuple[Column, ...]:
    samples = [Evidence(cells) for cells in columns]
    kinds = [_kind(name, sample) for name, sample in zip(names, samples, strict=True)]
    # One file has one way of writing, so a column without proof of its own follows the others.
    by_kind = list(zip(kinds, samples, strict=True))
    habit = Spelling(
        decimal=_decimal([n for k, s in by_kind if k == Kind.NUMBER for n in s.numbers.values()]),
        day_first=_day_first([key for k, s in by_kind if k == Kind.DATE for key in s.counts]),
    )
    return tuple(
        Column(_setup(name, kind, cells, sample, habit), cells)
        for name, cells, (kind, sample) in zip(names, columns, by_kind, strict=True)
    )


def infer_column(name: str, cells: Cells, kind: Kind | None = None) -> Column:
    sample = Evidence(cells)
    return Column(_setup(name, kind or _kind(name, sample), cells, sample, Spelling()), cells)


def _kind(name: str, sample: Evidence) -> Kind:
    concept, keys = concept_of(name).meaning, list(sample.counts)
    distinct = len(keys) / max(sample.total, 1)
    numeric = sample.share(list(sample.numbers))
    if concept is Meaning.IDENTIFIER:
        return Kind.IDENTIFIER
    if not keys:
        return Kind.NUMBER
    if sample.share([key for key in keys if looks_like_date(key)]) >= 0.7:
        return Kind.DATE
    if (
        concept in (Meaning.BIRTH, Meaning.DATE)
        and sample.share([k for k in keys if _is_serial(k)]) >= 0.7
    ):
        return Kind.DATE
    if len(keys) > _FEW and sample.share([key for key in keys if _LONG_ID.fullmatch(key)]) >= 0.3:
        return Kind.IDENTIFIER
    one_bad_cell = sample.total > 2 and round((1 - numeric) * sample.total) == 1
    if numeric >= (0.9 if len(keys) <= _FEW else 0.5) or one_bad_cell:
        return (
            Kind.IDENTIFIER if concept is Meaning.NONE and _counts_people(sample) else Kind.NUMBER
        )
    if len(keys) <= _FEW or (len(keys) <= MAX_LEVELS and distinct <= 0.5):
        return Kind.CATEGORY
    coded = sample.share([key for key in keys if " " not in key and re.search("[0-9]", key)])
    return Kind.IDENTIFIER if coded >= 0.9 else Kind.TEXT


def _is_serial(key: str) -> bool:
    return len(key) == 5 and key.isdecimal()


def _counts_people(sample: Evidence) -> bool:
    """Whether these are whole numbers that never repeat, where measurements would."""
    keys = list(sample.counts)
    if not (len(keys) == sample.total >= 20 and all(k.isdecimal() and len(k) < 19 for k in keys)):
        return False
    numbers = np.array([int(key) for key in keys])
    expected_repeats = len(keys) ** 2 / (2 * (np.ptp(numbers) + 1))
    rising = bool((np.diff(numbers) > 0).all())
    return bool(expected_repeats > 8 or np.median(numbers) >= 1e5 or (rising and numbers[-1] > 300))


def _setup(name: str, kind: Kind, cells: Cells, sample: Evidence, habit: Spelling) -> ColumnSetup:
    label = concept_of(name).label if _FIELD_CODE.fullmatch(fold(name)) else ""
    setup = ColumnSetup(name=name, kind=kind, meaning=propose_meaning(name), label=label)
    if kind == Kind.CATEGORY:
        return setup.but(levels=_levels(cells))
    if kind == Kind.DATE:
        own = _day_first(list(sample.counts))
        return setup.but(spelling=Spelling(day_first=habit.day_first if own is None else own))
    if kind == Kind.NUMBER:
        decimal = _decimal(list(sample.numbers.values())) or habit.decimal
        unit, bare_unit = _units(name, sample)
        setup = setup.but(unit=unit, spelling=Spelling(decimal=decimal, bare_unit=bare_unit))
        return _with_plausible_range(setup, sample)
    return setup


def _decimal(numbers: Sequence[Written]) -> Literal[".", ","] | None:
    marks = {number.mark for number in numbers}
    if ("." in marks) == ("," in marks):
        return None
    return "." if "." in marks else ","


def _day_first(keys: Sequence[str]) -> bool | None:
    proofs = {proves_day_first(key) for key in keys} - {None}
    return proofs.pop() if len(proofs) == 1 else None


def _units(name: str, sample: Evidence) -> tuple[str, str | None]:
    """The column's unit, and that of its bare numbers (None if that has to be asked)."""
    if stated := split_unit(name)[1]:
        return stated, ""
    written: Counter[str] = Counter()
    for key, number in sample.numbers.items():
        written[number.unit] += sample.counts[key]
    bare = written.pop("", 0)
    if not written:
        return "", ""
    unit = written.most_common(1)[0][0]
    rivals = [other for other in written if factor(other, unit) not in (None, 1.0)]
    # People tend to mark the exception: a few cells in 斤 leave the bare ones in doubt.
    in_doubt = rivals or unit in USUAL_INSTEAD
    return unit, None if bare and in_doubt else ""


def _with_plausible_range(setup: ColumnSetup, sample: Evidence) -> ColumnSetup:
    """Adopt the header's usual range and unit, unless the cells are on another scale."""
    concept = concept_of(setup.name)
    values = Column(setup, sample.cells).values
    values = values[~np.isnan(values)]
    if concept.plausible is None or not len(values):
        return setup
    low, high = concept.plausible
    if np.mean((low <= values) & (values <= high)) < 0.75:
        return setup
    return setup.but(low=low, high=high, unit=setup.unit or concept.unit)


def _levels(cells: Cells) -> tuple[str, ...]:
    """Each level in its commonest spelling, in natural order."""
    used = cells.compact()
    spellings: Counter[str] = Counter()
    for text, count in zip(used.texts.tolist(), np.bincount(used.codes).tolist(), strict=True):
        spellings[tidy(text)] += count
    levels: dict[str, str] = {}
    for spelling, _ in spellings.most_common():
        levels.setdefault(level_key(spelling), spelling)
    absent = MISSING - {"-"} if "+" in levels else MISSING  # a laboratory's "-" means negative
    keys = sorted(levels.keys() - absent, key=_natural)
    scale = next((scale for scale in SCALES if set(keys) <= set(scale)), keys)
    return tuple(levels[key] for key in scale if key in levels and key not in absent)


def _natural(key: str) -> str:
    return re.sub(r"[0-9]+", lambda digits: digits[0].zfill(12), key)
