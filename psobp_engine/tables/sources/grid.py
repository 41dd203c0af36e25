"""What every source gives: a rectangle of text, with its header not yet found."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import Any

from psobp_engine.tables.cells import Cells
from psobp_engine.tables.table import check_limits


@dataclass(frozen=True)
class Grid:
    columns: Sequence[Cells]
    format: str
    names: Sequence[str] | None = None  # where the format itself names the columns
    first_row: int = 1  # the number in the file of the grid's first row
    labels: Mapping[str, str] = field(default_factory=dict)
    encoding: str | None = None
    sheet: str | None = None
    sheets: tuple[str, ...] = ()

    def __len__(self) -> int:
        return len(self.columns[0]) if self.columns else 0


def columns_of(rows: Sequence[Sequence[Any]]) -> list[Cells]:
    check_limits(len(rows), max(map(len, rows), default=0))
    return [Cells.of(column) for column in zip_longest(*rows, fillvalue="")]
