"""The levels of a category. The value of each is its position among them."""

import re
from collections import Counter
from collections.abc import Iterable

import numpy as np

from psobp_engine.tables.cells import Cells, Texts, fold, tidy
from psobp_engine.tables.setup import ColumnSetup, Fault
from psobp_engine.tables.values.grades import are_grades, grade_of
from psobp_engine.tables.values.texts import Reading
from psobp_engine.tables.values.vocabulary import MISSING, SCALES

_WHOLE_WITH_ZEROS = re.compile(r"(?P<whole>-?[0-9]+)[.,]0+")
_DIGITS = re.compile(r"[0-9]+")
_PADDED_DIGITS = 12  # more than any number in a level has


def level_key(text: str) -> str:
    """The form in which two spellings of a level are equal: "Yes." and "yes", "1.0" and "1"."""
    key = fold(text).rstrip(".。")
    number = _WHOLE_WITH_ZEROS.fullmatch(key)
    return number["whole"] if number else key


def shared_keys(levels: Iterable[str]) -> dict[str, str]:
    """From each level's key to the first key that means the same. Only grades have synonyms."""
    keys = list(dict.fromkeys(map(level_key, levels)))
    grades = _grades_among(keys)
    first_of_grade: dict[float, str] = {}
    shared = {key: key for key in keys}
    for key, grade in grades.items():
        shared[key] = first_of_grade.setdefault(grade, key)
    return shared


def read_levels(texts: Texts, setup: ColumnSetup) -> Reading:
    """Each text's position among the levels. Levels that the set-up lacks are added last."""
    levels = list(setup.levels)
    positions = {level_key(level): position for position, level in enumerate(levels)}
    merged = {level_key(spelling): level for spelling, level in setup.merged}
    written = texts.tolist()
    keys = [level_key(text) for text in written]
    listed = [*positions, *merged]
    grades = _grades_among([*listed, *keys], known=are_grades(listed))
    # A word such as "-" is a level where the set-up lists it, or where it is a grade.
    missing = MISSING - positions.keys() - grades.keys()
    missing |= {level_key(code) for code in setup.missing_codes}
    key_of_grade = {grades[key]: key for key in reversed(listed) if key in grades}

    codes = set(setup.found_codes) - missing - set(listed)

    values = np.full(len(texts), np.nan)
    for index, (level, key) in enumerate(zip(written, keys, strict=True)):
        is_listed = key in positions or key in merged or key in missing
        if key in grades and not is_listed:
            key = key_of_grade.setdefault(grades[key], key)
        if key in merged:
            level = merged[key]
            key = level_key(level)
        if key in missing or key in codes:
            continue
        if key not in positions:
            positions[key] = len(levels)
            levels.append(tidy(level))
        values[index] = positions[key]
    faults = np.zeros(len(texts), np.uint8)
    faults[np.isnan(values)] = Fault.MISSING
    if codes:
        faults[np.array([key in codes for key in keys], bool)] = Fault.IMPLAUSIBLE
    return Reading(values, faults, tuple(levels))


def propose_levels(cells: Cells) -> tuple[str, ...]:
    """Each level in its commonest spelling, in natural order."""
    spellings = _commonest_spellings(cells)
    grades = _grades_among(list(spellings))
    commonest = {grade: key for key, grade in reversed(grades.items())}
    graded = [commonest[grade] for grade in sorted(commonest)]
    missing = MISSING
    if "+" in spellings:  # beside it, a laboratory's "-" means negative
        missing = MISSING - {"-"}
    others = _in_natural_order(spellings.keys() - grades.keys() - missing)
    return tuple(spellings[key] for key in (*graded, *others))


def _grades_among(keys: list[str], known: bool = False) -> dict[str, float]:
    """The grade of each key that has one, if these are grades or are `known` to be."""
    if not known and not are_grades(set(keys)):
        return {}
    return {key: grade for key in keys if (grade := grade_of(key)) is not None}


def _commonest_spellings(cells: Cells) -> dict[str, str]:
    """From each level's key to the way that most rows write it, commonest first."""
    used = cells.compact()
    counts: Counter[str] = Counter()
    for text, count in zip(used.texts.tolist(), np.bincount(used.codes).tolist(), strict=True):
        counts[tidy(text)] += count
    spellings: dict[str, str] = {}
    for spelling, _ in counts.most_common():
        spellings.setdefault(level_key(spelling), spelling)
    return spellings


def _in_natural_order(keys: set[str]) -> list[str]:
    """The order of a known scale that has them all; or else alphabetical, with 9 before 10."""
    for scale in SCALES:
        if keys.issubset(scale):
            return [key for key in scale if key in keys]
    return sorted(keys, key=_with_padded_numbers)


def _with_padded_numbers(key: str) -> str:
    return _DIGITS.sub(lambda digits: digits[0].zfill(_PADDED_DIGITS), key)
