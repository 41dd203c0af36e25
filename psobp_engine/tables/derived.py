"""Columns computed from others: an age from two dates, BMI, and the halves of "120/80"."""

import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from psobp_engine.runtime.arrays import Floats
from psobp_engine.runtime.messages import Refusal
from psobp_engine.tables.cells import Cells, fold
from psobp_engine.tables.column import Column
from psobp_engine.tables.inference import Evidence, infer_column
from psobp_engine.tables.problems import require_settled
from psobp_engine.tables.setup import Derivation, Kind
from psobp_engine.tables.table import Table
from psobp_engine.tables.values.units import factor

SOURCES: dict[str, tuple[Kind | None, ...]] = {
    "age": (Kind.DATE, Kind.DATE),
    "bmi": (Kind.NUMBER, Kind.NUMBER),
    "systolic": (None,),
    "diastolic": (None,),
}
_PRESSURES = re.compile(r"([0-9]{2,3}(?:\.[0-9])?) ?[/\\] ?([0-9]{2,3}(?:\.[0-9])?) ?(?:mmhg)?")


def derive(table: Table, name: str, derivation: Derivation) -> Column:
    column = infer_column(name, compute(table, derivation), Kind.NUMBER)
    unit = {"age": "years", "bmi": "kg/m²"}.get(derivation.formula, "mmHg")
    return replace(column, setup=column.setup.but(unit=unit, derived=derivation))


def compute(table: Table, derivation: Derivation) -> Cells:
    sources, kinds = [table[name] for name in derivation.sources], SOURCES[derivation.formula]
    if len(sources) != len(kinds) or any(
        kind not in (None, source.kind) for kind, source in zip(kinds, sources, strict=False)
    ):
        raise Refusal(
            "bad_sources",
            "Cannot derive {formula} from {sources}. An age needs two date columns, BMI needs "
            "weight and height as numbers, and a pressure needs one column such as 120/80.",
            formula=derivation.formula,
            sources=derivation.sources,
        )
    require_settled(sources)
    if derivation.formula == "age":
        return Cells.of_numbers(_whole_years(sources[0].values, sources[1].values))
    if derivation.formula == "bmi":
        return Cells.of_numbers(_bmi(*sources))
    cells, half = sources[0].cells, 1 if derivation.formula == "systolic" else 2
    texts = cells.texts.tolist()
    halves = [m[half] if (m := _PRESSURES.fullmatch(fold(text))) else text for text in texts]
    return Cells.coded(halves, cells.codes)


def split_pressures(table: Table) -> Table:
    """Put two number columns in the place of each column that reads like 120/80."""
    columns: list[Column] = []
    for column in table.columns:
        if column.kind in (Kind.NUMBER, Kind.DATE) or not _holds_pressures(column):
            columns.append(column)
            continue
        words: Sequence[str] = (
            ("systolic", "diastolic") if column.name.isascii() else ("收缩压", "舒张压")
        )
        names = [f"{column.name} {word}" for word in words]
        if any(table.find(name) for name in names):
            columns.append(column)
            continue
        for name, formula in zip(names, ("systolic", "diastolic"), strict=True):
            cells = compute(
                table, Derivation.model_validate({"formula": formula, "sources": [column.name]})
            )
            columns.append(infer_column(name, cells, Kind.NUMBER))
    return replace(table, columns=tuple(columns))


def _holds_pressures(column: Column) -> bool:
    sample = Evidence(column.cells)
    pairs = {key: m for key in sample.counts if (m := _PRESSURES.fullmatch(key))}
    return sample.share([k for k, m in pairs.items() if float(m[1]) > max(float(m[2]), 60)]) >= 0.7


def _whole_years(born: Floats, then: Floats) -> Floats:
    known = ~np.isnan(born + then)
    ages = np.full(len(born), np.nan)
    ages[known] = (_as_digits(then[known]) - _as_digits(born[known])) // 10_000
    return ages


def _as_digits(days: Floats) -> Floats:
    """Day numbers in the form yyyymmdd, up to a constant."""
    dates = days.astype(np.int64).astype("datetime64[D]")
    months = dates.astype("datetime64[M]")
    years, month = np.divmod(months.astype(np.int64), 12)
    digits: Floats = years * 10_000.0 + month * 100 + (dates - months).astype(np.int64)
    return digits


def _bmi(weight: Column, height: Column) -> Floats:
    heights = np.where(height.values > 0, height.values, np.nan)
    # Without a unit, nobody is over 3 m or under 3 cm.
    bare = np.where(heights > 3, 0.01, 1.0)
    metres = heights * ((factor(height.setup.unit, "m") or np.nan) if height.setup.unit else bare)
    bmi: Floats = np.round(
        weight.values * (factor(weight.setup.unit, "kg") or np.nan) / metres**2, 1
    )
    return bmi
