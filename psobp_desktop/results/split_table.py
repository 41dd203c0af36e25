"""The held-out figures of each level of a column, beside those of the baselines."""

from collections.abc import Mapping

from psobp_desktop.runtime.language import say, tr
from psobp_engine.cohort.study import Study
from psobp_engine.model import wording
from psobp_engine.model.figures import Validation
from psobp_engine.reports.parts import Section, Tabulation, Wording


def split_section(groups: Mapping[str, Validation], study: Study) -> Section:
    """A block of rows for each group, with its name and size on the first."""
    rows: list[tuple[Wording, ...]] = []
    for name, validation in groups.items():
        caption = f"{name} ({validation.rows:,})"
        for figures in wording.figure_rows(validation, study):
            rows.append((caption, *figures))
            caption = ""
    contenders = map(say, wording.CONTENDERS.values())
    headings = (tr("Held-out rows"), tr("Figure (95% interval)"), *contenders)
    return Section("", (Tabulation("", headings, tuple(rows)),))
