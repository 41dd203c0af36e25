"""ROSETTA's text format: % comments, a line of names, a line of types, then the rows."""

import re
from collections.abc import Iterator
from typing import TypeAlias

from psobp_engine.runtime.messages import Refusal
from psobp_engine.tables.sources.grid import Grid, columns_of

UNDEFINED = "Undefined"  # a missing value, unless it is in quotes
_FIELD = re.compile(r'"(?P<quoted>(?:[^"]|"")*)"|(?P<bare>[^\s,"]+)')
_TYPE = re.compile(r"Integer|String|Float\([0-9]+\)", re.IGNORECASE)

_NumberAndFields: TypeAlias = tuple[int, list[str]]


def is_rosetta(start: str) -> bool:
    """Whether the second line of content lists column types."""
    lines = (fields for _, fields in _content_lines(start))
    names = next(lines, None)
    types = next(lines, None)
    if names is None or types is None:
        return False
    return all(_TYPE.fullmatch(field) for field in types)


def read_rosetta(text: str) -> Grid:
    """Read a text that `is_rosetta`."""
    lines = _content_lines(text)
    _, names = next(lines)
    types_line, _ = next(lines)
    first_row = types_line + 1
    rows: list[list[str]] = []
    for number, fields in lines:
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
        rows.append(fields)
    return Grid(columns_of(rows), "ROSETTA", names=names, first_row=first_row)


def _content_lines(text: str) -> Iterator[_NumberAndFields]:
    """The lines that are neither empty nor comments."""
    for number, line in enumerate(text.splitlines(), start=1):
        if line.lstrip().startswith("%"):
            continue
        fields = []
        for quoted, bare in _FIELD.findall(line):
            if bare == UNDEFINED:
                fields.append("")
            else:
                fields.append(bare or quoted.replace('""', '"'))
        if fields:
            yield number, fields
