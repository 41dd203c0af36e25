"""A note on columns that may be one, under headers that nothing shows to mean the same."""

from collections.abc import Sequence

from psobp_engine.runtime.messages import Message
from psobp_engine.tables.combining.headers import has_pressure
from psobp_engine.tables.combining.matching import Match
from psobp_engine.tables.setup import Kind
from psobp_engine.tables.table import Table

_MOST_NAMED = 8  # columns in one note


def unmatched_notes(tables: Sequence[Table], matches: Sequence[Match]) -> list[Message]:
    """Names the columns of one kind that no examination has together, as after a renaming."""
    examinations = {place for place, table in enumerate(tables) if has_pressure(table)}
    partial = [match for match in matches if match.keys() < examinations]
    apart = [
        next(iter(match.values())).name
        for match in partial
        if any(_could_be_one(match, other) for other in partial)
    ]
    if not apart:
        return []
    note = Message(
        "columns_apart",
        "No file has all of {columns}. If some are one column, give them the same header in the "
        "files and open those again.",
        columns=apart if len(apart) <= _MOST_NAMED else [*apart[:_MOST_NAMED], "…"],
    )
    return [note]


def _could_be_one(match: Match, other: Match) -> bool:
    kinds = {column.kind for column in (*match.values(), *other.values())}
    return match.keys().isdisjoint(other) and kinds in ({Kind.NUMBER}, {Kind.CATEGORY})
