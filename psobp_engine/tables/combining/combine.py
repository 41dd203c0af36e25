"""Several tables, or one of another shape, become one table with a row for each visit record."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from psobp_engine.runtime.control import Control
from psobp_engine.runtime.messages import Message, Refusal
from psobp_engine.tables.cells import Cells, fold
from psobp_engine.tables.column import Column
from psobp_engine.tables.combining import shapes
from psobp_engine.tables.combining.pairs import with_pairs_rejoined
from psobp_engine.tables.combining.people import join_people, with_lifelong_facts
from psobp_engine.tables.combining.persons import person_candidates, with_person_first
from psobp_engine.tables.combining.repeats import find_copies, repeated_visit_notes
from psobp_engine.tables.combining.rows import with_column
from psobp_engine.tables.combining.stacking import Stack, named, source_column, stack
from psobp_engine.tables.combining.times import Batch, dated_alike, with_one_time
from psobp_engine.tables.combining.waves import Export, without_wave_mark
from psobp_engine.tables.editing.repeating import with_people_left_out, with_replacements
from psobp_engine.tables.meaning import Meaning
from psobp_engine.tables.setup import ColumnSetup, Kind
from psobp_engine.tables.sources.layout import distinct_names
from psobp_engine.tables.table import SOURCE, Table, check_limits


def needs_reshaping(table: Table) -> bool:
    """Whether a table is clearly one row an item, or one row a person with dated waves."""
    return shapes.is_clearly_items(table) or shapes.is_clearly_waves(table)


def combine(tables: Sequence[Table], control: Control | None = None) -> Table:
    """One row for each visit record, with the person in the first column.

    A single table that needs no reshaping is returned as it is. Otherwise one column has the
    meaning DATE or VISIT_TIME, or none has and the ages date the visits. Where the tables differ
    in a column's name, set-up or unit, the earliest decides, so a result can be added to.
    """
    if not tables:
        raise Refusal("no_tables", "There is no table to combine.")
    if len(tables) == 1 and not needs_reshaping(tables[0]):
        return tables[0]
    control = control or Control()
    control.report(Message("combining", "Combining the tables"), 0)
    copies = find_copies(tables)
    distinct = [table for place, table in enumerate(tables) if place not in copies]
    earliest = tables[0]
    distinct[1:] = [with_replacements(table, earliest.replacements) for table in distinct[1:]]
    visits = _visits(_exports(distinct), control)
    control.checkpoint()
    table = with_one_time(visits.table, visits.time_name or "")
    if len(tables) > 1 or source_column(tables[0]):
        table = _with_sources(table, visits.files)
    notes = [*table.notes, *_given_notes(distinct), *copies.values(), *repeated_visit_notes(visits)]
    return replace(
        with_people_left_out(table, earliest),
        name=earliest.name,
        replacements=earliest.replacements,
        invented=any(each.invented for each in tables),
        notes=tuple({str(note): note for note in notes}.values()),
    )


def _exports(tables: Sequence[Table]) -> list[Export]:
    """The tables with the person first, and with no mark of a whole file's wave."""
    exports = [_export(replace(table, notes=())) for table in tables]
    unmarked = [export.table for export in exports]
    if len(tables) == 1 and shapes.is_clearly_waves(tables[0]):
        unmarked = [_with_some_person(unmarked[0])]
    arranged = with_person_first(unmarked)
    return [Export(table, export.year) for table, export in zip(arranged, exports, strict=True)]


def _export(table: Table) -> Export:
    if not len(table):
        raise Refusal("no_rows_to_combine", "{table} has no rows.", table=table.name)
    if source_column(table):
        return Export(table, year=None)
    for column in table.columns:
        if fold(column.name) == SOURCE:  # the clinic's own, which must make way
            table = with_column(table, column, named(column, f"{column.name} (2)"))
    return without_wave_mark(with_pairs_rejoined(table))


def _with_some_person(table: Table) -> Table:
    """With one row a person, the row's place can stand in for a missing identifier."""
    if person_candidates(table):
        return table
    setup = ColumnSetup(name="person", kind=Kind.IDENTIFIER, meaning=Meaning.IDENTIFIER)
    person = Column(setup, Cells.of(range(1, len(table) + 1)))
    return replace(table, columns=(person, *table.columns))


def _visits(exports: list[Export], control: Control) -> Stack:
    people = []
    batches: list[Batch] = []
    for done, export in enumerate(exports, start=1):
        control.checkpoint()
        if shapes.lists_people(export):
            people.append(export.table)
        else:
            batches += shapes.as_batches(export, control)
        control.report(Message("combining", "Combining the tables"), done / (len(exports) + 1))
    if not batches:
        raise Refusal(
            "no_visits",
            "No visits were found in {tables}. A table of visits needs a date, a year or an age "
            "for each, beside what was measured.",
            tables=[export.table.name for export in exports],
        )
    # Examinations come first, so that they and not a prescription name the visit's date.
    batches = dated_alike(sorted(batches, key=lambda batch: not batch.is_examination))
    times = [batch.time for batch in batches if batch.time]
    visits = stack([batch.table for batch in batches], times, control)
    if people:
        visits = join_people(visits, stack(people, times=(), control=control))
    is_examination = np.array([batch.is_examination for batch in batches])
    return with_lifelong_facts(visits, receiving=is_examination[visits.parts])


def _with_sources(table: Table, files: Cells) -> Table:
    check_limits(len(table), len(table.columns) + 1)
    source = Column(ColumnSetup(name=SOURCE, kind=Kind.TEXT), files)
    columns = map(named, table.columns, distinct_names(table.names), strict=True)
    return replace(table, columns=(*columns, source))


def _given_notes(tables: Sequence[Table]) -> list[Message]:
    """The notes that the tables came with. Among several, a row number needs its file's name."""
    notes: list[Message] = []
    for table in tables:
        for note in table.notes:
            if len(tables) > 1 and "table" not in note.values and not source_column(table):
                note = Message("in_table", "{table}: {note}", table=table.name, note=note)
            notes.append(note)
    return notes
