"""A table of patients with their forecasts beside them."""

from collections.abc import Callable, Sequence
from functools import cache

import numpy as np

from psobp_engine.model.bands import NO_BAND, RiskBands
from psobp_engine.model.forecast import Forecasts
from psobp_engine.model.model import Model
from psobp_engine.model.predictor import HIGH, LOW, MEDIAN
from psobp_engine.model.wording import warnings
from psobp_engine.runtime.arrays import Floats, Ints
from psobp_engine.runtime.messages import Message
from psobp_engine.tables.cells import Cells
from psobp_engine.tables.export import Sheet
from psobp_engine.tables.setup import Kind
from psobp_engine.tables.sources.layout import distinct_names
from psobp_engine.tables.table import Table

AGE_COLUMNS = ("predicted_onset_age", "range_low", "range_high")
_ALWAYS_WRITTEN = (5.0, 10.0)  # horizons whose columns are there even when empty
_RISK_PLACES = 4
_ROUNDING_ERROR = 1e-6  # hundredths of a year, which must not round an exact age up


def written_horizons(model: Model, asked: Sequence[float] = ()) -> tuple[float, ...]:
    """For a file that programs read: five and ten years, then the model's own and those asked."""
    others = sorted({*model.horizons, *asked} - set(_ALWAYS_WRITTEN))
    return (*_ALWAYS_WRITTEN, *others)


def forecast_sheet(
    model: Model, table: Table, forecasts: Forecasts, render: Callable[[Message], str] = str
) -> Sheet:
    """The table's columns, then ages, risks, a note and any band. Those win a clash of names."""
    ages = _written_ages(forecasts.ages)
    numbers = [ages[:, MEDIAN], ages[:, LOW], ages[:, HIGH]]
    numbers += list(forecasts.risks.round(_RISK_PLACES).T)
    added = [*AGE_COLUMNS, *(f"risk_{years:g}y" for years in forecasts.horizons), "note"]
    if model.bands:
        added.append("band")
    own_names = distinct_names([*added, *table.names])[len(added) :]
    cells = [column.cells for column in table.columns]
    numeric = [column.kind == Kind.NUMBER for column in table.columns]
    for each in numbers:
        cells.append(Cells.of_numbers(each))
        numeric.append(True)
    cells.append(written_notes(model, forecasts, render))
    numeric.append(False)
    if model.bands:
        cells.append(_band_names(model.bands, forecasts.band))
        numeric.append(False)
    return Sheet([*own_names, *added], cells, numeric)


def _written_ages(ages: Floats) -> Floats:
    """Rounded up to a hundredth, so that rounding never puts an age in the past."""
    rounded = np.ceil(ages * 100 - _ROUNDING_ERROR) / 100
    return np.where(np.isinf(ages), np.nan, rounded)


def _band_names(bands: RiskBands, positions: Ints) -> Cells:
    names = [band.name for band in bands.bands]
    return Cells.coded([*names, ""], np.where(positions == NO_BAND, len(names), positions))


def written_notes(model: Model, forecasts: Forecasts, render: Callable[[Message], str]) -> Cells:
    """What is said of each row, then what must go with every answer."""
    always = (*warnings(model), *model.study.risk_notes)

    @cache
    def note(messages: tuple[Message, ...]) -> str:
        return "; ".join(render(message).rstrip(".。") for message in (*messages, *always))

    return Cells.of(note(tuple(forecasts.notes_for(row))) for row in range(len(forecasts.ages)))
