"""A table of patients with their forecasts beside them."""

from collections.abc import Callable
from functools import cache

import numpy as np

from psobp_engine.cohort.roles import Study
from psobp_engine.model.forecast import Forecasts
from psobp_engine.model.model import Model
from psobp_engine.model.wording import warnings
from psobp_engine.runtime.messages import Message
from psobp_engine.tables.cells import Cells
from psobp_engine.tables.export import Sheet
from psobp_engine.tables.setup import Kind
from psobp_engine.tables.sources.layout import distinct_names
from psobp_engine.tables.table import Table

COLUMNS = ("predicted_onset_age", "range_low", "range_high", "risk_5y", "risk_10y", "note")


def forecast_sheet(
    model: Model, table: Table, forecasts: Forecasts, render: Callable[[Message], str] = str
) -> Sheet:
    # Rounded up, so that rounding never puts an age in the past.
    ages = np.where(np.isinf(forecasts.ages), np.nan, np.ceil(forecasts.ages * 100 - 1e-6) / 100)
    numbers = [ages[:, 1], ages[:, 0], ages[:, 2], *forecasts.risks.round(4).T]
    standing = warnings(model)
    if model.study != Study.FOLLOW_UP:
        standing.append(Message("no_risks", "Only a follow-up model gives risks"))

    @cache
    def note(messages: tuple[Message, ...]) -> str:
        return "; ".join(render(message).rstrip(".。") for message in (*messages, *standing))

    notes = Cells.of(note(tuple(forecasts.notes_for(row))) for row in range(len(table)))
    return Sheet(
        [*distinct_names([*COLUMNS, *table.names])[len(COLUMNS) :], *COLUMNS],
        [*(column.cells for column in table.columns), *map(Cells.of_numbers, numbers), notes],
        [*(column.kind == Kind.NUMBER for column in table.columns), *[True] * len(numbers), False],
    )
