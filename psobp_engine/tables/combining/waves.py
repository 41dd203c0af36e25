"""Tables whose headers name waves: one row a person with repeated columns, or a file a wave."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from psobp_engine.runtime.messages import Message, Refusal
from psobp_engine.tables.column import Column
from psobp_engine.tables.combining.headers import name_key
from psobp_engine.tables.combining.rows import is_missing, listed_rows, taken
from psobp_engine.tables.combining.times import Batch, age_column, time_column, year_in
from psobp_engine.tables.combining.wave_names import BASELINE, WaveName, wave_names, wave_year
from psobp_engine.tables.meaning import Meaning
from psobp_engine.tables.table import Table

_FEWEST_WAVES = 2
# A mark on one of these is a wave's, however few other columns carry it.
_TELLING = (Meaning.SYSTOLIC, Meaning.DIASTOLIC, Meaning.DATE, Meaning.AGE)


class Export(NamedTuple):
    """A table as it was given, and the year that its headers or its name give."""

    table: Table
    year: int | None


@dataclass(frozen=True)
class Wave:
    year: int | None
    originals: list[Column]
    columns: list[Column]  # the same, named without the wave

    @property
    def is_dated(self) -> bool:
        return bool(self.year or time_column(self.columns) or age_column(self.columns))

    @property
    def has_systolic(self) -> bool:
        return any(column.setup.meaning is Meaning.SYSTOLIC for column in self.columns)


def find_waves(table: Table) -> list[Wave]:
    """The waves of a table with repeated columns, in order; or none.

    Numbered columns are waves only if something dates them. Otherwise they are the readings of
    one day.
    """
    for names in wave_names(table):
        if not _repeats_a_telling_column(table, names):
            continue
        waves = [wave for wave in _waves(table, names) if wave.is_dated or wave.has_systolic]
        if sum(wave.is_dated for wave in waves) >= _FEWEST_WAVES:
            return waves
    return []


def _repeats_a_telling_column(table: Table, names: list[WaveName]) -> bool:
    stems = Counter(name_key(name.stem) for name in names if name.meaning in _TELLING)
    stems.update(key for key in map(name_key, table.names) if key in stems)
    return max(stems.values(), default=0) >= _FEWEST_WAVES


def _waves(table: Table, names: list[WaveName]) -> list[Wave]:
    # In "sbp, sbp_2, sbp_3" the first wave has no mark.
    stems = {name_key(name.stem) for name in names}
    unmarked = [column for column in table.columns if name_key(column.name) in stems]
    names = [WaveName(column, column.name, BASELINE, is_glued=False) for column in unmarked] + names
    waves = []
    for number in sorted({name.wave for name in names}):
        own = [name for name in names if name.wave == number]
        originals = [name.column for name in own]
        waves.append(Wave(wave_year(number), originals, [name.renamed() for name in own]))
    return waves


def split_waves(table: Table, waves: list[Wave]) -> list[Batch]:
    """A batch for each wave, of the people who came to it. The other columns go into each."""
    marked = {column for wave in waves for column in wave.originals}
    shared = [column for column in table.columns if column not in marked]
    batches = []
    ever_came = np.zeros(len(table), bool)
    for wave in waves:
        came = np.logical_or.reduce([~is_missing(column) for column in wave.columns])
        if not came.any():
            continue
        if not wave.is_dated:
            raise Refusal(
                "undated_wave",
                "In {table}, nothing says when {columns} were measured. Each wave needs its own "
                "date, year or age.",
                table=table.name,
                columns=[column.name for column in wave.originals],
            )
        ever_came |= came
        visits = taken(replace(table, columns=(*shared, *wave.columns), notes=()), came)
        own = visits.columns[len(shared) :]
        batches.append(Batch(visits, time_column(own), age_column(own), wave.year))
        # An age that is given once was true only at the start.
        shared = [column for column in shared if column.setup.meaning is not Meaning.AGE]
    if batches and not ever_came.all():
        note = Message(
            "no_wave_filled",
            "{table}: no visit is filled in for {n:,} {n:person|people} ({n:row|rows} {rows}).",
            table=table.name,
            n=int(np.sum(~ever_came)),
            rows=listed_rows(table, ~ever_came),
        )
        batches[0] = replace(batches[0], table=replace(batches[0].table, notes=(note,)))
    return batches


def without_wave_mark(table: Table) -> Export:
    """The file of one wave, with that wave's prefix or suffix taken off its headers."""
    if find_waves(table):
        return Export(table, year=None)
    for names in wave_names(table):
        wave, _ = Counter(name.wave for name in names).most_common(1)[0]
        own = [name for name in names if name.wave == wave]
        if _marks_the_file(table, own, names):
            renamed = {name.column: name.renamed() for name in own}
            columns = tuple(renamed.get(column, column) for column in table.columns)
            return Export(replace(table, columns=columns), wave_year(wave) or year_in(table.name))
    return Export(table, year_in(table.name))


def _marks_the_file(table: Table, own: list[WaveName], names: list[WaveName]) -> bool:
    other_stems = [name.stem for name in names if name.wave != own[0].wave]
    names_in_use = {name_key(name) for name in (*other_stems, *table.names)}
    if any(name_key(name.stem) in names_in_use for name in own):
        return False
    is_on_most = 2 * len(own) >= len(table.columns)
    return is_on_most or any(name.meaning in _TELLING for name in own)
