"""Earlier runs. Selecting several overlays them and shows where their settings differ."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from psobp_desktop.document.document import Document
from psobp_desktop.runtime.language import tr
from psobp_desktop.widgets.basics import Grow, button, column, disable_unless, label, row
from psobp_desktop.widgets.listing import Listing
from psobp_desktop.widgets.parameters import title_of, value_text
from psobp_engine.model.wording import figure_text
from psobp_engine.settings.parameters import differences
from psobp_engine.settings.settings import PRESETS
from psobp_engine.training.run import Run


class History(QWidget):
    selected = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document, self._runs = document, tuple[Run, ...]()
        self.listing, self.differing = Listing(sortable=True), label(style="muted")
        self.listing.setSelectionMode(Listing.SelectionMode.ExtendedSelection)
        self.listing.setFixedHeight(104)
        self.restore = button(tr("Restore"), self._restore, style="link")
        self.delete = button(
            tr("Delete"), lambda: document.delete_runs(list(self.chosen().values())), style="link"
        )
        heading = row(
            label(tr("Runs"), "heading", wrap=False),
            Grow(self.differing),
            self.restore,
            self.delete,
        )
        self.setLayout(column(heading, self.listing, spacing=2))
        self.listing.selectionModel().selectionChanged.connect(self._selection_changed)
        self.listing.doubleClicked.connect(self._restore)

    def chosen(self) -> dict[str, Run]:
        return {tr("Run {n}", n=at + 1): self._runs[at] for at in sorted(self.listing.chosen())}

    def refresh(self) -> None:
        document, rows = self._document, []
        self._runs = document.project.runs
        for number, run in enumerate(self._runs, start=1):
            settings, validation = run.model.settings, run.model.validation
            figures = validation.figures if validation else {}
            changes = [
                name for name in differences(settings, PRESETS[settings.preset]) if name != "seed"
            ]
            states = [tr("in use")] * (run is document.run) + [
                tr("out of date")
            ] * document.is_stale(run)
            rows.append(
                (
                    str(number),
                    *(
                        figure_text(m, figures[m]["model"].value) if m in figures else "–"
                        for m in ("rmse", "c_index", "brier")
                    ),
                    str(settings.seed),
                    f"{run.seconds:.1f}",
                    ", ".join(states + [tr("stopped")] * run.model.stopped_early),
                    ", ".join(
                        [
                            value_text("preset", settings.preset),
                            *(
                                f"{title_of(n)} {value_text(n, getattr(settings, n))}"
                                for n in changes
                            ),
                        ]
                    ),
                )
            )
        heads = [
            tr("Run"),
            tr("RMSE, years"),
            tr("C index"),
            tr("Brier score"),
            tr("Seed"),
            tr("Seconds"),
            tr("State"),
            tr("Settings"),
        ]
        self.listing.show_rows(heads, rows, numeric=range(6))
        for at in (1, 2, 3):
            self.listing.setColumnHidden(at, all(line[at] == "–" for line in rows))
        self.listing.scrollToBottom()
        self._describe()

    def _selection_changed(self) -> None:
        self._describe()
        self.selected.emit()

    def _describe(self) -> None:
        settings = [run.model.settings for run in self.chosen().values()]
        names = dict.fromkeys(
            name for other in settings[1:] for name in differences(settings[0], other)
        )
        parts = [
            f"{title_of(name)} {' / '.join(value_text(name, getattr(s, name)) for s in settings)}"
            for name in names
        ]
        hint = (
            tr("Same settings.")
            if len(settings) > 1
            else tr("Select several to overlay them.") * (len(self._runs) > 1)
        )
        self.differing.setText(tr("They differ in: {settings}", settings=parts) if parts else hint)
        disable_unless(
            self.restore,
            len(settings) == 1,
            tr("Select one run, to use its model and its settings."),
        )
        disable_unless(self.delete, settings, tr("Select the runs to delete."))

    def _restore(self) -> None:
        for run in list(self.chosen().values())[:1]:
            self._document.set_settings(run.model.settings)
            self._document.choose_run(run)
