"""Which columns of several tables are one column: by name, or else by a unique item or meaning."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence

from psobp_engine.tables.cells import fold
from psobp_engine.tables.column import Column
from psobp_engine.tables.combining.headers import name_key
from psobp_engine.tables.combining.records import holds_words
from psobp_engine.tables.meaning import Meaning
from psobp_engine.tables.table import Table
from psobp_engine.tables.values.item_names import item_named

# One column's pieces, by the places of the tables that have it.
type Match = dict[int, Column]

# Columns with one of these meanings may still be about quite different things.
_VAGUE = (Meaning.NONE, Meaning.IDENTIFIER, Meaning.DATE, Meaning.VISIT_TIME, Meaning.AFTERMATH)


def match_columns(tables: Sequence[Table], times: Sequence[Column] = ()) -> list[Match]:
    """The columns in order of first appearance.

    Whatever their names, the tables' first columns match, and so do `times`, one of each table.
    """
    persons = {place: table.columns[0] for place, table in enumerate(tables)}
    all_times = dict(enumerate(times))
    matches: list[Match] = []
    for place, table in enumerate(tables):
        free = [column for column in table.columns[1:] if column is not all_times.get(place)]
        for key in (_whole_name, _name_without_unit, _label, _item, _meaning):
            _match_by(key, matches, place, free)
        matched = {match.get(place) for match in matches}
        matches += [{place: column} for column in free if column not in matched]
    if times:
        matches.insert(tables[0].columns.index(times[0]) - 1, all_times)
    return [persons, *matches]


def _match_by(
    key: Callable[[Column], Hashable], matches: list[Match], place: int, columns: list[Column]
) -> None:
    """Add each column to the match that has its key, if nothing else on either side has it."""
    matches_by_key: dict[Hashable, list[Match]] = {}
    for match in matches:
        for each_key in {key(column) for column in match.values()}:
            matches_by_key.setdefault(each_key, []).append(match)
    matched = {match.get(place) for match in matches}
    keys = {column: key(column) for column in columns}
    counts = Counter(keys.values())
    for column, own_key in keys.items():
        found = matches_by_key.get(own_key, [])
        is_unique = own_key is not None and counts[own_key] == 1 and len(found) == 1
        if is_unique and column not in matched:
            found[0].setdefault(place, column)


def _whole_name(column: Column) -> str:
    return fold(column.name)


def _name_without_unit(column: Column) -> str:
    return name_key(column.name)


def _label(column: Column) -> str:
    return name_key(column.setup.label or column.name)


def _item(column: Column) -> Hashable:
    """A grade, such as the urine's glucose, is not the number that has the same name."""
    item = item_named(column.name) or item_named(column.setup.label)
    return (item, column.kind) if item else None


def _meaning(column: Column) -> Hashable:
    meaning = column.setup.meaning
    if meaning in _VAGUE:
        return None
    if meaning in (Meaning.DIAGNOSIS, Meaning.TREATMENT):  # a drug's name is not a yes or a no
        return (meaning, holds_words(column))
    return meaning
