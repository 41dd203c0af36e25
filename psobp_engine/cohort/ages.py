"""Columns of ages."""

from psobp_engine.runtime.messages import Refusal
from psobp_engine.tables.column import Column
from psobp_engine.tables.inference import infer_column
from psobp_engine.tables.problems import require_settled
from psobp_engine.tables.setup import ColumnSetup, Kind
from psobp_engine.tables.values.units import factor

OLDEST = 120.0  # years


def read_ages(column: Column) -> Column:
    """The column as ages in years, whatever it was set up as."""
    if column.kind == Kind.DATE:
        raise Refusal(
            "date_for_age",
            "{column} holds dates, not ages. Derive an age from two dates, in the Data step or "
            "with --derive.",
            column=column.name,
        )
    if column.kind != Kind.NUMBER:
        column = infer_column(column.name, column.cells, Kind.NUMBER)
    setup = _in_years(column.setup)
    setup = setup.but(low=max(setup.low or 0.0, 0.0), high=min(setup.high or OLDEST, OLDEST))
    ages = column if setup == column.setup else Column(setup, column.cells)
    require_settled([ages])
    return ages


def _in_years(setup: ColumnSetup) -> ColumnSetup:
    in_another_unit_of_time = factor(setup.unit, "years") not in (None, 1.0)
    if in_another_unit_of_time and setup.spelling.bare_unit == "":
        return setup.but(unit="years", spelling=setup.spelling.but(bare_unit=setup.unit))
    return setup
