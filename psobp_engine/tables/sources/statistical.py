"""SPSS, Stata and SAS files. Value labels take the place of their codes."""

import io
import re

from psobp_engine.tables.cells import Cells
from psobp_engine.tables.sources.grid import Grid
from psobp_engine.tables.table import check_limits

# pyreadstat's reader for each format, and how a file of it starts.
_SIGNATURES = {
    ("SPSS", "read_sav"): re.compile(rb"\$FL[23]"),
    ("Stata", "read_dta"): re.compile(rb"<stata_dta>|[\x68-\x73][\x01\x02]\x01\x00"),
    ("SAS", "read_xport"): re.compile(rb"HEADER RECORD\*{7}LIB"),
    ("SAS", "read_sas7bdat"): re.compile(rb"\x00{12}\xc2\xea\x81\x60"),
}


def read_statistical(data: bytes, encoding: str | None) -> Grid | None:
    """The file's table, or None if it is of none of these formats."""
    found = next((entry for entry, start in _SIGNATURES.items() if start.match(data)), None)
    if found is None:
        return None
    import pyreadstat

    read = getattr(pyreadstat, found[1])
    _, about = read(io.BytesIO(data), metadataonly=True, encoding=encoding, output_format="dict")
    check_limits(about.number_rows or 0, about.number_columns)
    values, about = read(io.BytesIO(data), encoding=encoding, output_format="dict")
    columns = []
    for name, column in values.items():
        labels = about.variable_value_labels.get(name, {})
        columns.append(Cells.of(labels.get(value, value) for value in column))
    titles = {name: title for name, title in about.column_names_to_labels.items() if title}
    return Grid(columns, found[0], names=list(values), labels=titles)
