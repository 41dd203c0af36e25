"""Which of a table's columns a batch starts with, and the answers to questions about them."""

from dataclasses import dataclass, replace

from psobp_engine.model.intake import find_columns
from psobp_engine.model.matching import matched_columns
from psobp_engine.model.model import Model
from psobp_engine.tables.column import Column
from psobp_engine.tables.meaning import Meaning
from psobp_engine.tables.setup import Spelling
from psobp_engine.tables.table import Table


@dataclass(frozen=True)
class ProposedColumns:
    offered: list[str]
    matched: dict[str, str]  # the column of each attribute that has one
    computed: set[str]  # the attributes that are worked out from other columns
    current_age: str | None  # for a model that has no age among its attributes


def proposed_columns(model: Model, table: Table) -> ProposedColumns:
    """The current age is proposed only where just one column could be it."""
    matched = {name: column.name for name, column in matched_columns(model, table).items()}
    computed = set(find_columns(model, table)) - set(matched)
    ages = [column.name for column in table.columns if column.setup.meaning is Meaning.AGE]
    current_age = ages[0] if len(ages) == 1 and model.exam_age is None else None
    return ProposedColumns(list(table.names), matched, computed, current_age)


def respelt(table: Table, name: str, spelling: Spelling) -> Table:
    """The table, with one column's cells read in another way."""
    old = table[name]
    new = Column(old.setup.but(spelling=spelling), old.cells)
    return replace(table, columns=tuple(new if each is old else each for each in table.columns))
