"""SPSS, Stata and SAS files. Where every value has a label, the labels take the codes' place."""

import io
import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from psobp_engine.tables.cells import Cells
from psobp_engine.tables.sources.encoding import BYTE_FOR_BYTE, encoding_of_carried
from psobp_engine.tables.sources.grid import Grid, StatedFacts
from psobp_engine.tables.sources.stored_dates import (
    SAS_DATES,
    SPSS_DATES,
    STATA_DATES,
    DateFormat,
    find_date_format,
)
from psobp_engine.tables.table import check_limits


class _StatisticalFormat(NamedTuple):
    name: str
    reader: str  # the name of pyreadstat's function, as that library is imported late
    signature: bytes  # a pattern of how a file starts
    dates: tuple[DateFormat, ...]
    declares_encoding: bytes | None = None  # a pattern that is found in the files that do


class _Contents(NamedTuple):
    values: dict[str, list[Any]]  # by variable. Missing values, user-defined too, are None
    metadata: Any


class _Variable(NamedTuple):
    cells: Cells
    facts: StatedFacts


# SPSS's record of machine details ends in a code page. Codes up to 4 say only "ASCII" or the like.
_SPSS_CODE_PAGE = rb"\x07\0\0\0\x03\0\0\0\x04\0\0\0\x08\0\0\0.{28}(?![\0-\x04]\0\0\0)"
_FORMATS = (
    _StatisticalFormat("SPSS", "read_sav", rb"\$FL[23]", SPSS_DATES, _SPSS_CODE_PAGE),
    # From its format 118, Stata writes UTF-8.
    _StatisticalFormat(
        "Stata", "read_dta", rb"<stata_dta>", STATA_DATES, rb"\A<stata_dta><header><release>(?!117)"
    ),
    # Older Stata files start with the format's version, the byte order and the file's type.
    _StatisticalFormat("Stata", "read_dta", rb"[\x68-\x73][\x01\x02]\x01\x00", STATA_DATES),
    _StatisticalFormat("SAS", "read_xport", rb"HEADER RECORD\*{7}LIB", SAS_DATES),
    # Byte 70 is the number of the encoding, or 0.
    _StatisticalFormat(
        "SAS", "read_sas7bdat", rb"\x00{12}\xc2\xea\x81\x60", SAS_DATES, rb"\A.{70}[^\0]"
    ),
)


def read_statistical(data: bytes, encoding: str | None) -> Grid | None:
    """The file's table, or None if it is of none of these formats."""
    for file_format in _FORMATS:
        if re.match(file_format.signature, data):
            return _read_as(file_format, data, encoding)
    return None


def _read_as(file_format: _StatisticalFormat, data: bytes, encoding: str | None) -> Grid:
    if encoding or _declares_encoding(file_format, data):
        contents = _contents(file_format, data, encoding)
    else:
        contents = _contents(file_format, data, BYTE_FOR_BYTE)
        encoding = encoding_of_carried(_all_texts(contents))
        if encoding:
            contents = _contents(file_format, data, encoding)
    variables = {name: _variable(name, contents, file_format) for name in contents.values}
    return Grid(
        [variable.cells for variable in variables.values()],
        file_format.name,
        names=list(variables),
        stated={name: variable.facts for name, variable in variables.items()},
        encoding=encoding,
    )


def _declares_encoding(file_format: _StatisticalFormat, data: bytes) -> bool:
    pattern = file_format.declares_encoding
    return pattern is not None and re.search(pattern, data, re.DOTALL) is not None


def _contents(file_format: _StatisticalFormat, data: bytes, encoding: str | None) -> _Contents:
    """Dates stay counts. pyreadstat knows few of their formats, and fails on one bad date."""
    import pyreadstat

    read = getattr(pyreadstat, file_format.reader)
    options = {"encoding": encoding, "output_format": "dict", "disable_datetime_conversion": True}
    _, metadata = read(io.BytesIO(data), metadataonly=True, **options)
    check_limits(metadata.number_rows or 0, metadata.number_columns)
    return _Contents(*read(io.BytesIO(data), **options))


def _all_texts(contents: _Contents) -> list[str]:
    metadata = contents.metadata
    texts = [*contents.values, *metadata.column_labels]
    for labels in metadata.variable_value_labels.values():
        texts.extend(labels.values())
    for name, values in contents.values.items():
        if _holds_text(name, contents):
            texts.extend(dict.fromkeys(values))
    return [text for text in texts if text]


def _holds_text(name: str, contents: _Contents) -> bool:
    return bool(contents.metadata.readstat_variable_types[name] == "string")


def _variable(name: str, contents: _Contents, file_format: _StatisticalFormat) -> _Variable:
    metadata = contents.metadata
    values = contents.values[name]
    title = metadata.column_names_to_labels.get(name) or ""
    labels = metadata.variable_value_labels.get(name, {})
    if _holds_text(name, contents):
        return _labelled(values, labels, title)

    display_format = metadata.original_variable_types.get(name) or ""
    if date_format := find_date_format(display_format, file_format.dates):
        texts = {count: date_format.text(count) for count in set(values)}
        cells = Cells.of(texts[count] for count in values)
        return _Variable(cells, StatedFacts(title, is_date=date_format.is_date))

    # The missing values .a to .z can have labels too.
    labels = {code: label for code, label in labels.items() if not isinstance(code, str)}
    if labels and all(value is None or value in labels for value in values):
        return _labelled(values, labels, title)
    value_labels = tuple((float(code), label) for code, label in sorted(labels.items()))
    return _Variable(Cells.of(values), StatedFacts(title, value_labels=value_labels))


def _labelled(values: list[Any], labels: Mapping[Any, str], title: str) -> _Variable:
    cells = Cells.of(labels.get(value) or value for value in values)
    levels = tuple(labels[code] for code in sorted(labels))
    return _Variable(cells, StatedFacts(title, levels=levels))
