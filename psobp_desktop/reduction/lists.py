"""A reduction as lists: what became of each attribute, and the rules."""

from psobp_desktop.runtime.language import say, tr
from psobp_desktop.widgets.listing import Listing
from psobp_engine.roughsets.findings import Analysis, Verdict
from psobp_engine.roughsets.ranking import ranked_attributes
from psobp_engine.settings.settings import Settings
from psobp_engine.tables.values.vocabulary import title_for

_RANK_COLUMN = 0


def attribute_titles(analysis: Analysis) -> list[str]:
    """As the results and the form name them."""
    return [say(title_for(setup)) for setup in analysis.data.table.attributes]


class VerdictList(Listing):
    """One row an attribute, in the reducer's order of merit."""

    def __init__(self) -> None:
        super().__init__()
        self.positions: list[int] = []  # each row's attribute, by its place in the decision table

    def show_analysis(self, analysis: Analysis, settings: Settings) -> None:
        ranked = ranked_attributes(analysis, settings)
        self.positions = [each.position for each in ranked]
        titles = attribute_titles(analysis)
        rows = [
            _verdict_row(rank, titles[position], analysis.verdicts[position], settings)
            for position, rank in ranked
        ]
        headings = [tr("Rank"), tr("Attribute"), tr("Result"), tr("Reason")]
        self.show_rows(headings, rows, numeric=[_RANK_COLUMN])

    def chosen_attribute(self) -> int | None:
        rows = self.chosen()
        return self.positions[rows[0]] if rows else None

    def choose_attribute(self, position: int) -> None:
        self.choose(self.positions.index(position))


def _verdict_row(rank: int | None, title: str, verdict: Verdict, settings: Settings) -> list[str]:
    return [str(rank or "–"), title, _result(verdict, settings), say(verdict.reason)]


def _result(verdict: Verdict, settings: Settings) -> str:
    if not verdict.kept:
        return tr("dropped")
    # The core belongs to exact reducts. In noisy data it holds the noise too.
    if verdict.core and settings.reducer != "stable":
        return tr("kept, in the core")
    return tr("kept")


class RuleList(Listing):
    """One row a rule. Its decision and measures come first, since its conditions may be many."""

    def __init__(self) -> None:
        super().__init__(sortable=True)

    def show_analysis(self, analysis: Analysis) -> None:
        from psobp_engine.roughsets.export import rules_sheet

        sheet = rules_sheet(analysis, say)
        conditions = range(len(analysis.reduct))
        decision_and_measures = range(len(conditions), len(sheet.names))
        headings = [tr("Then"), tr("Support"), tr("Accuracy"), tr("Coverage")]
        titles = attribute_titles(analysis)
        headings += [tr("If {name}", name=titles[position]) for position in analysis.reduct]
        self.show_sheet(sheet.picked([*decision_and_measures, *conditions], headings))
