"""A reduction as tables, for the window's lists and for files."""

from collections.abc import Callable

from psobp_engine.roughsets.analysis import Analysis
from psobp_engine.runtime.messages import Message
from psobp_engine.tables.cells import Cells
from psobp_engine.tables.export import Sheet


def reducts_sheet(analysis: Analysis) -> Sheet:
    return Sheet.of_rows(
        ["reduct", "size", "attributes"],
        [(n, len(r), ", ".join(analysis.names(r))) for n, r in enumerate(analysis.reducts, 1)],
    )


def cuts_sheet(analysis: Analysis) -> Sheet:
    pairs = zip(analysis.data.table.attributes, analysis.data.cuts, strict=True)
    rows = [(a.name, point) for a, cuts in pairs if cuts for point in cuts.points]
    return Sheet.of_rows(["attribute", "cut"], rows)


def rules_sheet(analysis: Analysis, render: Callable[[Message], str] = str) -> Sheet:
    data, rules = analysis.data, analysis.rules
    names = [data.table.attributes[at].name for at in analysis.reduct]
    words = [
        Cells.coded(data.value_names(at), rules.conditions[:, place])
        for place, at in enumerate(analysis.reduct)
    ]
    words.append(Cells.coded([render(name) for name in data.table.classes], rules.decision))
    measures = rules.support.astype(float), rules.accuracy.round(3), rules.coverage.round(3)
    return Sheet(
        [*names, "decision", "support", "accuracy", "coverage"],
        [*words, *map(Cells.of_numbers, measures)],
        [False] * len(words) + [True] * len(measures),
    )


SHEETS = {"reducts": reducts_sheet, "cuts": cuts_sheet, "rules": rules_sheet}
