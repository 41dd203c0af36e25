"""Rows that are left out of training stay so through an export, by a column that marks them."""

from dataclasses import replace

import numpy as np

from psobp_engine.runtime.arrays import Flags
from psobp_engine.tables.cells import Cells, fold
from psobp_engine.tables.sources.grid import LEFT_OUT_COLUMN, LEFT_OUT_MARK
from psobp_engine.tables.sources.layout import Layout

_KEPT_MARK = "no"
# The marks may have been edited in a spreadsheet. Any other mark leaves its row out.
_KEPT_SPELLINGS = ("", _KEPT_MARK, "n", "0", "false", "否")


def left_out_marks(left_out: Flags) -> Cells:
    return Cells.coded([_KEPT_MARK, LEFT_OUT_MARK], left_out.astype(np.uint8))


def marked_rows(layout: Layout) -> Flags:
    """The rows that the file marks as left out."""
    at = _place_of_marks(layout)
    if at is None:
        return np.zeros(len(layout.source_rows), bool)
    marks = layout.columns[at]
    is_mark = np.array([fold(text) not in _KEPT_SPELLINGS for text in marks.texts.tolist()])
    marked: Flags = is_mark[marks.codes]
    return marked


def without_marks(layout: Layout) -> Layout:
    at = _place_of_marks(layout)
    if at is None:
        return layout
    names = layout.names[:at] + layout.names[at + 1 :]
    columns = layout.columns[:at] + layout.columns[at + 1 :]
    return replace(layout, names=names, columns=columns)


def _place_of_marks(layout: Layout) -> int | None:
    if LEFT_OUT_COLUMN not in layout.names or len(layout.names) == 1:
        return None
    return layout.names.index(LEFT_OUT_COLUMN)
