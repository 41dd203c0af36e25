"""Tables of diagnoses or prescriptions, whose rows are stacked among the visits."""

from dataclasses import replace

from psobp_engine.runtime.messages import Message
from psobp_engine.tables.column import Column
from psobp_engine.tables.combining import headers
from psobp_engine.tables.combining.times import Batch
from psobp_engine.tables.inference import infer_column
from psobp_engine.tables.meaning import Meaning
from psobp_engine.tables.setup import Kind
from psobp_engine.tables.table import Table
from psobp_engine.tables.values.levels import level_key
from psobp_engine.tables.values.vocabulary import NO, YES

# A table that has one of these records an examination, and not only its conclusion.
MEASUREMENTS = (
    Meaning.SYSTOLIC,
    Meaning.DIASTOLIC,
    Meaning.WEIGHT,
    Meaning.HEIGHT,
    Meaning.BMI,
    Meaning.GLUCOSE,
    Meaning.CHOLESTEROL,
    Meaning.HEART_RATE,
)
_ANSWERS = YES | NO


def holds_words(column: Column) -> bool:
    """Whether the cells name things, such as drugs, and do not merely answer yes or no."""
    if column.kind == Kind.CATEGORY:
        return any(level_key(level) not in _ANSWERS for level in column.levels)
    return column.kind in (Kind.TEXT, Kind.IDENTIFIER)


def recorded_columns(table: Table) -> list[Column]:
    """The diagnoses and drugs of a table that lists such, with their meanings; or none."""
    if headers.has_meaning(table, *MEASUREMENTS):
        return []
    recorded = []
    for column in table.columns[1:]:
        meaning = _recorded_meaning(column)
        if meaning is None:
            continue
        if column.kind == Kind.IDENTIFIER:  # as codes such as I10 are taken to be
            column = infer_column(column.name, column.cells, Kind.TEXT)
        recorded.append(Column(column.setup.but(meaning=meaning), column.cells))
    return recorded


def _recorded_meaning(column: Column) -> Meaning | None:
    if column.kind in (Kind.NUMBER, Kind.DATE):
        return None
    if headers.is_headed(column, headers.DRUG):
        return Meaning.TREATMENT
    if headers.is_headed(column, headers.DISEASE):
        return Meaning.DIAGNOSIS
    if column.setup.meaning in (Meaning.DIAGNOSIS, Meaning.TREATMENT):
        return column.setup.meaning
    return None


def only_records(batch: Batch, recorded: list[Column]) -> Batch:
    """Keep the person, the time and the words. A dose or a doctor describes no visit."""
    table = batch.table
    dating = [column for column in (batch.time, batch.age) if column]
    births = [column for column in table.columns if column.setup.meaning is Meaning.BIRTH]
    table = replace(table, columns=(table.columns[0], *dating, *births, *recorded))
    unused = [name for name in batch.table.names if name not in table.names]
    table = replace(table, notes=unused_notes(table, unused))
    return replace(batch, table=table, is_examination=False)


def unused_notes(table: Table, names: list[str]) -> tuple[Message, ...]:
    if not names:
        return ()
    note = Message(
        "columns_not_combined",
        "{table}: these columns do not describe a visit, and were left behind: {columns}.",
        table=table.name,
        columns=names,
    )
    return (note,)
