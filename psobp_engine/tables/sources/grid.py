"""What every source gives: a rectangle of text, with its header not yet found."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import Any, NamedTuple

from psobp_engine.runtime.messages import Refusal
from psobp_engine.tables.cells import Cells, tidy
from psobp_engine.tables.table import check_limits

LEFT_OUT_COLUMN = "psobp_left_out"  # in an export, it marks the rows that are left out of training
LEFT_OUT_MARK = "yes"


@dataclass(frozen=True)
class StatedFacts:
    """What a file says of a column, beyond its name and cells."""

    label: str = ""  # a longer title
    is_date: bool = False
    levels: tuple[str, ...] = ()  # in the order of their codes
    value_labels: tuple[tuple[float, str], ...] = ()  # of a number that has them on some values


class MergedDown(NamedTuple):
    """A cell that spans several rows. Its text is in the first."""

    column: int
    rows: range


@dataclass(frozen=True)
class Grid:
    """Its rows count from 0. Adding `first_row` gives the number that the user sees in the file."""

    columns: Sequence[Cells]
    format: str
    names: Sequence[str] | None = None  # where the format itself names the columns
    first_row: int = 1
    stated: Mapping[str, StatedFacts] = field(default_factory=dict)  # by column name
    encoding: str | None = None
    sheet: str | None = None  # the one that was read
    sheets: tuple[str, ...] = ()  # all that the file holds
    hidden_sheets: tuple[str, ...] = ()  # those of them that are read only if asked for
    merged_down: Sequence[MergedDown] = ()

    def __len__(self) -> int:
        return len(self.columns[0]) if self.columns else 0

    def tidy_row(self, row: int) -> list[str]:
        return [tidy(cells[row]) for cells in self.columns]


def columns_of(rows: Sequence[Sequence[Any]]) -> list[Cells]:
    """Rows of any values as columns of text. Short rows are filled with blanks."""
    width = max(map(len, rows), default=0)
    check_limits(len(rows), width)
    return [Cells.of(column) for column in zip_longest(*rows, fillvalue="")]


def require_sheet(sheet: str, sheets: tuple[str, ...]) -> None:
    if sheet not in sheets:
        raise Refusal(
            "no_such_sheet",
            "There is no sheet “{sheet}”, only: {sheets}.",
            sheet=sheet,
            sheets=sheets,
        )
