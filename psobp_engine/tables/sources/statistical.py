"""SPSS, Stata and SAS files. Value labels take the place of their codes."""

import io
import re
from typing import NamedTuple

from psobp_engine.tables.cells import Cells
from psobp_engine.tables.sources.grid import Grid
from psobp_engine.tables.table import check_limits


class _StatisticalFormat(NamedTuple):
    name: str
    reader: str  # the name of pyreadstat's function, as that library is imported late
    signature: re.Pattern[bytes]  # how a file starts


_FORMATS = (
    _StatisticalFormat("SPSS", "read_sav", re.compile(rb"\$FL[23]")),
    _StatisticalFormat("Stata", "read_dta", re.compile(rb"<stata_dta>")),
    # Older Stata files start with the format's version, the byte order and the file's type.
    _StatisticalFormat("Stata", "read_dta", re.compile(rb"[\x68-\x73][\x01\x02]\x01\x00")),
    _StatisticalFormat("SAS", "read_xport", re.compile(rb"HEADER RECORD\*{7}LIB")),
    _StatisticalFormat("SAS", "read_sas7bdat", re.compile(rb"\x00{12}\xc2\xea\x81\x60")),
)


def read_statistical(data: bytes, encoding: str | None) -> Grid | None:
    """The file's table, or None if it is of none of these formats."""
    for file_format in _FORMATS:
        if file_format.signature.match(data):
            return _read_as(file_format, data, encoding)
    return None


def _read_as(file_format: _StatisticalFormat, data: bytes, encoding: str | None) -> Grid:
    import pyreadstat

    read = getattr(pyreadstat, file_format.reader)
    _, metadata = read(io.BytesIO(data), metadataonly=True, encoding=encoding, output_format="dict")
    check_limits(metadata.number_rows or 0, metadata.number_columns)

    values_by_name, metadata = read(io.BytesIO(data), encoding=encoding, output_format="dict")
    columns = []
    for name, values in values_by_name.items():
        value_labels = metadata.variable_value_labels.get(name, {})
        columns.append(Cells.of(value_labels.get(value, value) for value in values))
    labels = {name: label for name, label in metadata.column_names_to_labels.items() if label}
    return Grid(columns, file_format.name, names=list(values_by_name), labels=labels)
