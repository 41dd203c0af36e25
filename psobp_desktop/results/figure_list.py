"""The model's held-out figures, beside those of its baselines."""

from collections.abc import Mapping

from psobp_desktop.runtime.language import say, tr
from psobp_desktop.widgets.listing import Listing
from psobp_engine.cohort.study import Study
from psobp_engine.model import wording
from psobp_engine.model.figures import Validation


class FigureList(Listing):
    def show_groups(self, groups: Mapping[str, Validation], study: Study) -> None:
        """A block of rows for each group, with its name and size on the first."""
        rows = []
        for name, validation in groups.items():
            caption = f"{name} ({validation.rows:,})"
            for figures in wording.figure_rows(validation, study):
                rows.append([caption, *map(say, figures)])
                caption = ""
        contenders = [say(title) for title in wording.CONTENDERS.values()]
        self.show_rows([tr("Held-out rows"), tr("Figure (95% interval)"), *contenders], rows)
        self.fit_height()
