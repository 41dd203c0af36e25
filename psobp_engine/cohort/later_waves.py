"""The columns of a follow-up table that belong to a wave after the exam's, such as sbp_w3."""

import re

from psobp_engine.tables.combining.headers import name_key
from psobp_engine.tables.combining.wave_names import BASELINE, WaveName, wave_names, wave_year
from psobp_engine.tables.meaning import Meaning
from psobp_engine.tables.table import Table

_READ_SEVERAL_TIMES = (Meaning.SYSTOLIC, Meaning.DIASTOLIC, Meaning.HEART_RATE)  # at one exam
_PLAIN_WAVE_WORD = re.compile(r"wave|visit|exam|round|year|[轮期]")
_WAVE_LETTER = re.compile(r"(?<![a-z])[tvwy][_ .\-]?[0-9]")


def later_wave_columns(table: Table, exam_age: str) -> set[str]:
    unmarked = {name_key(name) for name in table.names}
    later = set()
    for names in wave_names(table):
        exam_wave = next((each.wave for each in names if each.column.name == exam_age), None)
        after = _after_the_first(names, unmarked, exam_wave)
        waves = {each.wave for each in after if _surely_marks_a_wave(each)}
        later |= {each.column.name for each in after if each.wave in waves}
    return later


def _after_the_first(
    names: list[WaveName], unmarked: set[str], exam_wave: int | None
) -> list[WaveName]:
    """Those after the exam's wave or, where that is not marked, after a column of the same stem."""
    if exam_wave is not None:
        return [each for each in names if each.wave > exam_wave]
    first = dict.fromkeys(unmarked, BASELINE)
    for each in names:
        stem = name_key(each.stem)
        first[stem] = min(each.wave, first.get(stem, each.wave))
    return [each for each in names if each.wave > first[name_key(each.stem)]]


def _surely_marks_a_wave(name: WaveName) -> bool:
    """The number may instead count one day's readings (sbp2), or be part of a name (free_t4)."""
    header = name.column.name.lower()
    if wave_year(name.wave) or _PLAIN_WAVE_WORD.search(header.replace(name.stem.lower(), "")):
        return True
    if name.meaning in _READ_SEVERAL_TIMES:
        return _WAVE_LETTER.search(header) is not None
    return name.meaning is not Meaning.NONE
