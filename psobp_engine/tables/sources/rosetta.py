"""ROSETTA's text format: % comments, a line of names, a line of types, then the rows."""

import re
from collections.abc import Iterator

from psobp_engine.runtime.messages import Refusal
from psobp_engine.tables.sources.grid import Grid, columns_of

_FIELD = re.compile(r'"((?:[^"]|"")*)"|([^\s,"]+)')
_TYPE = re.compile(r"Integer|String|Float\([0-9]+\)", re.IGNORECASE)


def is_rosetta(start: str) -> bool:
    lines = _lines(start)
    names, types = next(lines, (0, []))[1], next(lines, (0, []))[1]
    return bool(names and types) and all(_TYPE.fullmatch(field) for field in types)


def read_rosetta(text: str) -> Grid:
    (_, names), (types_at, _), *lines = _lines(text)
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
        rows += [[]] * (number - types_at - 1 - len(rows))  # keeps the file's row numbers
        rows.append(fields)
    return Grid(columns_of(rows), "ROSETTA", names=names, first_row=types_at + 1)


def _lines(text: str) -> Iterator[tuple[int, list[str]]]:
    for number, line in enumerate(text.splitlines(), start=1):
        fields = [
            "" if bare == "Undefined" else bare or quoted.replace('""', '"')
            for quoted, bare in _FIELD.findall(line)
        ]
        if fields and not line.lstrip().startswith("%"):
            yield number, fields
