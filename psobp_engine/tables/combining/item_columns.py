"""Which rows of a table of items are of one item, and the column that their values make."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from psobp_engine.runtime.arrays import Ints
from psobp_engine.tables.cells import Cells, fold, tidy
from psobp_engine.tables.column import Column
from psobp_engine.tables.combining.merging import MergedColumn, Piece, merge
from psobp_engine.tables.combining.records import MEASUREMENTS
from psobp_engine.tables.inference import infer_column
from psobp_engine.tables.meaning import Meaning
from psobp_engine.tables.setup import Kind
from psobp_engine.tables.table import check_limits
from psobp_engine.tables.values.units import USUAL_INSTEAD, unit_named
from psobp_engine.tables.values.vocabulary import MISSING, propose_meaning, split_unit


class ItemColumns(NamedTuple):
    item: Column
    value: Column
    unit: Column | None


class _ItemVariant(NamedTuple):
    """The rows that write an item's name and its unit in one way."""

    name: str
    unit: str
    rows: Ints


@dataclass(frozen=True)
class MeasuredItem:
    variants: list[_ItemVariant]  # the first gives the column its name and its unit

    @cached_property
    def rows(self) -> Ints:
        """The rows of each variant in turn."""
        return np.concatenate([variant.rows for variant in self.variants])


def list_items(layout: ItemColumns, visits: Ints) -> list[MeasuredItem]:
    """The items, in order of first appearance. `visits` numbers each row's visit."""
    by_name: dict[str, list[_ItemVariant]] = {}
    for variant in _variants(layout):
        # Punctuation counts here: NEUT% and NEUT# are two items.
        by_name.setdefault(split_unit(variant.name).stem, []).append(variant)
    check_limits(rows=1, columns=len(by_name))
    items: list[MeasuredItem] = []
    first_with_meaning: dict[Meaning, int] = {}
    for variants in by_name.values():
        item = MeasuredItem(variants)
        meaning = propose_meaning(variants[0].name)
        place = first_with_meaning.setdefault(meaning, len(items))
        if (
            meaning in MEASUREMENTS
            and place < len(items)
            and _never_meet(items[place], item, visits)
        ):
            items[place] = MeasuredItem(items[place].variants + variants)
        else:
            items.append(item)
    return [MeasuredItem(sorted(item.variants, key=_unusualness)) for item in items]


def _never_meet(first: MeasuredItem, second: MeasuredItem, visits: Ints) -> bool:
    """Two names at one visit are two measurements, such as those of the left and right arms."""
    return not np.isin(visits[first.rows], visits[second.rows], kind="table").any()


def _unusualness(variant: _ItemVariant) -> list[int]:
    return [variant.unit in USUAL_INSTEAD, -len(variant.rows)]


def _variants(layout: ItemColumns) -> list[_ItemVariant]:
    names = layout.item.cells
    units = layout.unit.cells if layout.unit else Cells.repeated("", len(names))
    keys = names.codes.astype(np.int64) * len(units.texts) + units.codes
    order = np.argsort(keys.astype(np.min_scalar_type(keys.max())), kind="stable")
    groups = np.split(order, np.flatnonzero(np.diff(keys[order])) + 1)
    variants = []
    for rows in sorted(groups, key=lambda rows: int(rows[0])):
        name = tidy(names[rows[0]])
        if name:  # not any word for "missing", since Na is sodium
            unit = _unit_in(units[rows[0]]) or split_unit(name).unit
            variants.append(_ItemVariant(name, unit, rows))
    return variants


def _unit_in(text: str) -> str:
    folded = fold(text)
    if folded in MISSING:
        return ""
    return unit_named(folded) or folded


def item_column(item: MeasuredItem, layout: ItemColumns, file: str) -> MergedColumn:
    """The values in the item's `rows`, in one unit."""
    pieces = [Piece(file, _variant_column(variant, layout.value)) for variant in item.variants]
    return merge(pieces)


def _variant_column(variant: _ItemVariant, values: Column) -> Column:
    used, codes = np.unique(values.cells.codes[variant.rows], return_inverse=True)
    column = infer_column(variant.name, Cells.coded(values.cells.texts[used], codes))
    if variant.unit and column.kind == Kind.IDENTIFIER:  # counts that happen never to repeat
        column = infer_column(variant.name, column.cells, Kind.NUMBER)
    setup = column.setup.but(missing_codes=values.setup.missing_codes)
    if setup.kind == Kind.NUMBER:
        spelling = setup.spelling.but(
            decimal=setup.spelling.decimal or values.setup.spelling.decimal
        )
        if variant.unit:
            setup = setup.but(unit=variant.unit)
            spelling = spelling.but(bare_unit="")
        setup = setup.but(spelling=spelling)
    return Column(setup, column.cells)
