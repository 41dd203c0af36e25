"""Short ways to discretise and reduce small tables, whose last column is the decision."""

import json

from invent import CASES, table_of

from psobp_engine.roughsets.analysis import analyse
from psobp_engine.roughsets.decision import column_decision
from psobp_engine.roughsets.discretise import discretise
from psobp_engine.runtime.control import Control
from psobp_engine.settings.settings import Settings


def read_cases(name):
    return json.loads((CASES / "roughsets" / name).read_text())


def by_column(names, rows):
    columns = zip(*rows, strict=True)
    return dict(zip(names, columns, strict=True))


def numbered(columns):
    """The columns under the names x0, x1 and so on."""
    return {f"x{at}": column for at, column in enumerate(columns)}


def decision_table(columns, settings):
    table = table_of(columns)
    return column_decision(table, table.names[-1], None, settings.bins)


def discretised(columns, **changes):
    settings = Settings(**changes)
    return discretise(decision_table(columns, settings), settings, Control())


def analysed(columns, **changes):
    settings = Settings(**changes)
    return analyse(decision_table(columns, settings), settings, Control())
