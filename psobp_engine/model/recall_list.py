"""A recall list as people read it: who, what to do, the risks, and then the rest of their row."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from psobp_engine.model.batch import written_notes
from psobp_engine.model.forecast import Forecasts
from psobp_engine.model.model import Model
from psobp_engine.model.predictor import HIGH, LOW, MEDIAN
from psobp_engine.model.recall import RecallGroup, recall_groups, recall_order
from psobp_engine.runtime.arrays import Floats, Ints
from psobp_engine.runtime.messages import Message
from psobp_engine.tables.cells import Cells
from psobp_engine.tables.column import Column
from psobp_engine.tables.export import Sheet
from psobp_engine.tables.setup import Kind
from psobp_engine.tables.sources.layout import distinct_names
from psobp_engine.tables.table import Table

_Render = Callable[[Message], str]
_PERCENT_PLACES = 1
_MOST_NAMES_ON_A_SHEET = 3  # a number, a name and a phone fill its line


class _Listed(NamedTuple):
    title: str
    cells: Cells
    is_number: bool = False
    is_percentage: bool = False


@dataclass(frozen=True)
class RecallList:
    """Rows are numbered as in the table, whatever their place in the list."""

    forecasts: Forecasts
    groups: list[RecallGroup]
    order: Ints
    unsorted: Sheet
    identities: list[Cells]

    def rows(self, group: RecallGroup | None = None) -> Ints:
        """One group's, or everyone's, in the order of recall."""
        return self.order[group.members[self.order]] if group else self.order

    def sheet(self, group: RecallGroup | None = None) -> Sheet:
        return self.unsorted.take(self.rows(group))

    def who(self, row: int) -> str:
        """What names the person on their printed sheet."""
        names = [cells[row].strip() for cells in self.identities if cells[row].strip()]
        return " · ".join(names[:_MOST_NAMES_ON_A_SHEET])


def recall_list(
    model: Model, table: Table, forecasts: Forecasts, render: _Render = str
) -> RecallList:
    """`render` gives the language of the headers and the notes."""
    groups = recall_groups(model, forecasts)
    naming = _naming_columns(model, table)
    who = [_Listed(column.name, column.cells) for column in naming]
    if not who:
        numbers = Cells.of_numbers(table.source_rows.astype(float))
        who = [_Listed(render(Message("recall_row", "Row")), numbers, is_number=True)]
    named = {column.name for column in naming}
    rest = [
        _Listed(column.name, column.cells, is_number=column.kind == Kind.NUMBER)
        for column in table.columns
        if column.name not in named
    ]
    listed = [*who, *_answer_columns(model, forecasts, groups, render), *rest]
    sheet = Sheet(
        names=distinct_names([each.title for each in listed]),
        columns=[each.cells for each in listed],
        numeric=[each.is_number for each in listed],
        percentages=tuple(at for at, each in enumerate(listed) if each.is_percentage),
    )
    identities = [each.cells for each in who]
    return RecallList(forecasts, groups, recall_order(forecasts), sheet, identities)


def _naming_columns(model: Model, table: Table) -> list[Column]:
    """The identifiers. Without any, a name is likely to be among the columns of free text."""
    identifiers = [
        column
        for column in table.columns
        if column.kind == Kind.IDENTIFIER or column.name == model.roles.person
    ]
    return identifiers or [column for column in table.columns if column.kind == Kind.TEXT]


def _answer_columns(
    model: Model, forecasts: Forecasts, groups: list[RecallGroup], render: _Render
) -> list[_Listed]:
    group_of_row = np.argmax([group.members for group in groups], axis=0)
    titles = [each.title if isinstance(each.title, str) else render(each.title) for each in groups]
    listed = [_Listed(render(Message("recall_group", "Group")), Cells.coded(titles, group_of_row))]
    for years, risks in zip(forecasts.horizons, forecasts.risks.T, strict=True):
        title = render(Message("recall_risk", "{years:g}-year risk", years=years))
        listed.append(_Listed(title, _percentages(risks), is_number=True, is_percentage=True))
    if model.bands:
        follow_ups = Cells.coded([group.follow_up for group in groups], group_of_row)
        listed.append(_Listed(render(Message("recall_follow_up", "What to do")), follow_ups))
    if model.gives_ages:
        listed += _age_columns(forecasts, render)
    notes = written_notes(model, forecasts, render)
    listed.append(_Listed(render(Message("recall_note", "Note")), notes))
    return listed


def _percentages(risks: Floats) -> Cells:
    distinct, codes = np.unique((100 * risks).round(_PERCENT_PLACES), return_inverse=True)
    texts = ["" if np.isnan(each) else f"{each:.{_PERCENT_PLACES}f}%" for each in distinct]
    return Cells.coded(texts, codes)


def _age_columns(forecasts: Forecasts, render: _Render) -> list[_Listed]:
    titles = {
        MEDIAN: Message("recall_age", "Onset age"),
        LOW: Message("recall_from", "80% range: from"),
        HIGH: Message("recall_to", "80% range: to"),
    }
    listed = []
    for quantile, title in titles.items():
        ages = _ages(forecasts.ages[:, quantile], forecasts.limit, render)
        listed.append(_Listed(render(title), ages, is_number=True))
    return listed


def _ages(ages: Floats, limits: Floats, render: _Render) -> Cells:
    """To the year, as on the form."""
    is_open = np.isinf(ages)
    years = Cells.of_numbers(np.where(is_open, np.nan, np.floor(ages + 0.5)))
    later = Cells.of_numbers(limits[is_open])
    texts = [render(Message("later", "later than {age}", age=age)) for age in later.texts.tolist()]
    return years.written(np.flatnonzero(is_open), later.with_texts(texts))
