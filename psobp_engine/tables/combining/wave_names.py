"""Headers that carry a wave's prefix or suffix, such as T01_SBP and sbp_2018."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from psobp_engine.tables.cells import tidy
from psobp_engine.tables.column import Column
from psobp_engine.tables.combining.headers import name_key
from psobp_engine.tables.combining.times import YEAR
from psobp_engine.tables.inference import infer_column
from psobp_engine.tables.meaning import Meaning
from psobp_engine.tables.table import Table
from psobp_engine.tables.values.vocabulary import propose_meaning

_GAP = r"[_ .\-]"
_WORD = r"(?:wave|visit|exam|round|year|fu|[tvwry])"
_NUMBER = r"(?P<number>[0-9]{1,2})"
_YEAR = rf"(?P<number>{YEAR})(?:年度?)?"
_BASELINE = r"(?:baseline|base|bl)"
_UNIT = r"(?P<unit> ?[(\[][^()\[\]]+[)\]])?"
_STEM = r"(?P<stem>.+?)"
# The ways to mark a wave. A table keeps to one, and the surer are tried first: in "sbp1_2018"
# and "T01_SBP1", the 1 at the end counts the readings of one day.
_STYLES = tuple(
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"{_STEM}(?P<gap>{_GAP}*\(?)(?:{_GAP}{_WORD})?(?<![0-9]){_YEAR}\)?{_UNIT}",
        rf"{_WORD}?{_YEAR}(?P<gap>{_GAP}*)(?P<stem>[^0-9].*)",
        rf"(?:(?:{_WORD}{_GAP}?|第){_NUMBER}[次轮期]?|{_BASELINE}(?={_GAP})|基线)"
        rf"(?P<gap>{_GAP}*)(?P<stem>[^0-9].*)",
        rf"{_STEM}(?P<gap>{_GAP}+{_WORD}{_GAP}?|{_GAP}*\(?第?)"
        rf"(?:(?<![0-9]){_NUMBER}[次轮期]?|(?<={_GAP}){_BASELINE}|基线)\)?{_UNIT}",
        # Here the word belongs to the stem, as in "exam_year_1".
        rf"{_STEM}(?P<gap>{_GAP}*)(?<![0-9]){_NUMBER}{_UNIT}",
    )
)
BASELINE = -1  # the number of a wave that comes before the numbered ones
_READING_NUMBER = re.compile(rf"{_GAP}?[0-9]$")
_LONGEST_HEADER = 100  # characters; a longer one is a question, on which the patterns are slow


@dataclass(frozen=True)
class WaveName:
    """A column, and its header taken apart."""

    column: Column
    stem: str
    wave: int
    is_glued: bool  # nothing parts the number from the stem, so it may be a name such as SpO2

    @property
    def meaning(self) -> Meaning:
        """The stem's, without the number of a reading."""
        meaning = propose_meaning(self.stem)
        if meaning is Meaning.NONE:
            return propose_meaning(_READING_NUMBER.sub("", self.stem))
        return meaning

    def renamed(self) -> Column:
        """The column under its stem, which may tell more of it than the whole header did."""
        old = self.column.setup
        proposed = infer_column(self.stem, self.column.cells).setup
        meaning = old.meaning if proposed.meaning is Meaning.NONE else proposed.meaning
        if self.meaning in (Meaning.SYSTOLIC, Meaning.DIASTOLIC):
            meaning = self.meaning
        setup = proposed.but(meaning=meaning, missing_codes=old.missing_codes, merged=old.merged)
        if setup.kind == old.kind:  # the rest of its file may have settled how it is spelt
            setup = setup.but(spelling=old.spelling, unit=old.unit or setup.unit)
        return Column(setup, self.column.cells)


def wave_year(wave: int) -> int | None:
    return wave if re.fullmatch(YEAR, str(wave)) else None


def wave_names(table: Table) -> Iterator[list[WaveName]]:
    """For each way of marking waves that some header follows, the columns marked in that way."""
    for style in _STYLES:
        names = []
        for column in table.columns:
            match = style.fullmatch(tidy(column.name)[:_LONGEST_HEADER])
            if match:
                names.append(_taken_apart(column, match))
        names = _without_lookalikes(names)
        if names:
            yield names


def _taken_apart(column: Column, match: re.Match[str]) -> WaveName:
    unit = match.groupdict().get("unit") or ""
    wave = int(match["number"]) if match["number"] else BASELINE
    is_glued = not match["gap"] and match["stem"].isascii() and wave_year(wave) is None
    return WaveName(column, match["stem"] + unit, wave, is_glued)


def _without_lookalikes(names: list[WaveName]) -> list[WaveName]:
    stems = Counter(name_key(name.stem) for name in names)
    return [
        name
        for name in names
        if not name.is_glued or stems[name_key(name.stem)] > 1 or name.meaning is not Meaning.NONE
    ]
