"""A reduction as lists: what became of each attribute, and the rules."""

from enum import IntEnum, auto

from psobp_desktop.runtime.language import say, tr
from psobp_desktop.widgets.listing import Listing
from psobp_engine.roughsets.findings import Analysis, Verdict
from psobp_engine.settings.settings import Settings


class _VerdictColumn(IntEnum):
    ATTRIBUTE = 0
    RESULT = auto()
    SURVIVAL = auto()
    SIGNIFICANCE = auto()
    CORE = auto()
    REASON = auto()


class VerdictList(Listing):
    """One row an attribute, in the order of the decision table."""

    def show_analysis(self, analysis: Analysis, settings: Settings) -> None:
        headings = [
            tr("Attribute"),
            tr("Result"),
            tr("Survives resampling"),
            tr("Significance"),
            tr("Core"),
            tr("Reason"),
        ]
        attributes = analysis.data.table.attributes
        rows = [
            _verdict_row(attribute.title, verdict)
            for attribute, verdict in zip(attributes, analysis.verdicts, strict=True)
        ]
        numeric = (_VerdictColumn.SURVIVAL, _VerdictColumn.SIGNIFICANCE)
        self.show_rows(headings, rows, numeric)
        is_resampled = settings.reducer == "stable"
        # The core belongs to exact reducts. In noisy data it holds the noise too.
        self.setColumnHidden(_VerdictColumn.CORE, is_resampled)
        self.setColumnHidden(_VerdictColumn.SURVIVAL, not is_resampled)


def _verdict_row(title: str, verdict: Verdict) -> list[str]:
    result = "✓ " + tr("kept") if verdict.kept else tr("dropped")
    survival = "–" if verdict.survival is None else f"{verdict.survival:.0%}"
    core = tr("core") if verdict.core else ""
    return [title, result, survival, f"{verdict.significance:.3f}", core, say(verdict.reason)]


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
        headings += [tr("If {name}", name=sheet.names[position]) for position in conditions]
        self.show_sheet(sheet.picked([*decision_and_measures, *conditions], headings))
