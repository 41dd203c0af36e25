"""A reduction as tables, for the window's lists and for files."""

from collections.abc import Callable

from psobp_engine.roughsets.findings import Analysis
from psobp_engine.runtime.messages import Message
from psobp_engine.tables.cells import Cells
from psobp_engine.tables.export import Sheet

_SHARE_DECIMALS = 3  # a tenth of a percent


def reducts_sheet(analysis: Analysis) -> Sheet:
    """One row a reduct, under the number that the setting `reduct_number` knows it by."""
    rows = [
        (number, len(reduct), ", ".join(analysis.names(reduct)))
        for number, reduct in enumerate(analysis.reducts, start=1)
    ]
    return Sheet.of_rows(["reduct", "size", "attributes"], rows)


def cuts_sheet(analysis: Analysis) -> Sheet:
    """One row a cut."""
    data = analysis.data
    rows = []
    for attribute, cuts in zip(data.table.attributes, data.cuts, strict=True):
        if cuts is not None:
            rows += [(attribute.name, point) for point in cuts.points]
    return Sheet.of_rows(["attribute", "cut"], rows)


def rules_sheet(analysis: Analysis, render: Callable[[Message], str] = str) -> Sheet:
    """One row a rule: its conditions, its decision as `render` words it, and its measures."""
    data = analysis.data
    rules = analysis.rules
    condition_names = [data.table.attributes[at].name for at in analysis.reduct]
    conditions = [
        Cells.coded(data.value_names(at), rules.conditions[:, place])
        for place, at in enumerate(analysis.reduct)
    ]
    class_names = [render(name) for name in data.table.classes]
    text_columns = [*conditions, Cells.coded(class_names, rules.decision)]
    number_columns = [
        Cells.of_numbers(rules.support.astype(float)),
        Cells.of_numbers(rules.accuracy.round(_SHARE_DECIMALS)),
        Cells.of_numbers(rules.coverage.round(_SHARE_DECIMALS)),
    ]
    return Sheet(
        names=[*condition_names, "decision", "support", "accuracy", "coverage"],
        columns=text_columns + number_columns,
        numeric=[False] * len(text_columns) + [True] * len(number_columns),
    )


SHEETS = {"reducts": reducts_sheet, "cuts": cuts_sheet, "rules": rules_sheet}
