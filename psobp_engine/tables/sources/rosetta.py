"""ROSETTA's text format: % comments, a line of names, a line of types, then the rows."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from psobp_engine.runtime.messages import Refusal
from psobp_engine.tables.sources.grid import LEFT_OUT_COLUMN, LEFT_OUT_MARK, Grid, columns_of

UNDEFINED = "Undefined"  # a missing value, unless it is in quotes
LEFT_OUT_COMMENT = f"% {LEFT_OUT_COLUMN}:"  # before a row that ROSETTA is not to learn from
_FIELD = re.compile(r'"(?P<quoted>(?:[^"]|"")*)"|(?P<bare>[^\s,"]+)')
_TYPE = re.compile(r"Integer|String|Float\([0-9]+\)", re.IGNORECASE)


class _Line(NamedTuple):
    number: int
    fields: list[str]
    is_left_out: bool


def is_rosetta(start: str) -> bool:
    """Whether the second line of content lists column types."""
    lines = (line.fields for line in _content_lines(start))
    names = next(lines, None)
    types = next(lines, None)
    if names is None or types is None:
        return False
    return all(_TYPE.fullmatch(field) for field in types)


def read_rosetta(text: str) -> Grid:
    """Read a text that `is_rosetta`."""
    lines = _content_lines(text)
    names = next(lines).fields
    first_row = next(lines).number + 1
    rows: list[list[str]] = []
    for number, fields, is_left_out in lines:
        if len(fields) != len(names):
            raise Refusal(
                "wrong_cell_count",
                "Line {line:,} has {found} values for {wanted} columns.",
                line=number,
                found=len(fields),
                wanted=len(names),
            )
        # An empty row for each skipped line keeps the file's row numbers.
        while first_row + len(rows) < number:
            rows.append([])
        rows.append([*fields, LEFT_OUT_MARK] if is_left_out else fields)
    if any(len(row) > len(names) for row in rows):
        names.append(LEFT_OUT_COLUMN)
    return Grid(columns_of(rows), "ROSETTA", names=names, first_row=first_row)


def _content_lines(text: str) -> Iterator[_Line]:
    """The lines that are neither empty nor comments."""
    for number, line in enumerate(text.splitlines(), start=1):
        is_left_out = line.startswith(LEFT_OUT_COMMENT)
        line = line.removeprefix(LEFT_OUT_COMMENT)
        if line.lstrip().startswith("%"):
            continue
        fields = []
        for quoted, bare in _FIELD.findall(line):
            if bare == UNDEFINED:
                fields.append("")
            else:
                fields.append(bare or quoted.replace('""', '"'))
        if fields:
            yield _Line(number, fields, is_left_out)
