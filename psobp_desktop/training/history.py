"""Earlier runs. Selecting several overlays them and shows where their settings differ."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMessageBox, QWidget

from psobp_desktop.document.document import Document
from psobp_desktop.runtime.language import tr
from psobp_desktop.training.settings_words import preset_and_changes
from psobp_desktop.widgets import dialogs
from psobp_desktop.widgets.basics import Grow, button, column, disable_unless, label, row
from psobp_desktop.widgets.listing import Listing
from psobp_desktop.widgets.parameters import title_of, value_text
from psobp_engine.model.figures import MODEL
from psobp_engine.model.wording import figure_text
from psobp_engine.settings.parameters import differences
from psobp_engine.settings.settings import Settings
from psobp_engine.training.run import Run

_Button = QMessageBox.StandardButton
_METRICS = ("rmse", "c_index", "brier")  # a column each, after the run's number
_NO_FIGURE = "–"


class RunHistory(QWidget):
    selected = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._runs: tuple[Run, ...] = ()
        self.differing = label(style="muted")
        self.restore = button(tr("Restore"), self._restore, style="link")
        self.delete = button(tr("Delete"), self._delete, style="link")
        self.listing = Listing(sortable=True)
        self.listing.setSelectionMode(Listing.SelectionMode.ExtendedSelection)
        heading = row(Grow(self.differing), self.restore, self.delete)
        self.setLayout(column(heading, Grow(self.listing), spacing=2))
        self.listing.selectionModel().selectionChanged.connect(self._selection_changed)
        self.listing.doubleClicked.connect(self._restore)

    def chosen(self) -> dict[str, Run]:
        """The selected runs by their names, oldest first."""
        positions = sorted(self.listing.chosen())
        return {tr("Run {n}", n=position + 1): self._runs[position] for position in positions}

    def refresh(self) -> None:
        self._runs = self._document.project.runs
        number_headings = [
            tr("Run"),
            tr("RMSE, years"),
            tr("C index"),
            tr("Brier score"),
            tr("Seed"),
            tr("Seconds"),
        ]
        headings = [*number_headings, tr("State"), tr("Settings")]
        rows = [self._row(number, run) for number, run in enumerate(self._runs, start=1)]
        self.listing.show_rows(headings, rows, numeric=range(len(number_headings)))
        for position, _metric in enumerate(_METRICS, start=1):
            is_empty = all(cells[position] == _NO_FIGURE for cells in rows)
            self.listing.setColumnHidden(position, is_empty)
        self.listing.scrollToBottom()
        self._describe_selection()

    def _row(self, number: int, run: Run) -> list[str]:
        settings = run.model.settings
        return [
            str(number),
            *(_figure(run, metric) for metric in _METRICS),
            str(settings.seed),
            f"{run.seconds:.1f}",
            self._state(run),
            preset_and_changes(settings),
        ]

    def _state(self, run: Run) -> str:
        states = []
        if run is self._document.run:
            states.append(tr("in use"))
        if self._document.is_stale(run):
            states.append(tr("out of date"))
        if run.model.stopped_early:
            states.append(tr("stopped"))
        return ", ".join(states)

    def _selection_changed(self) -> None:
        self._describe_selection()
        self.selected.emit()

    def _describe_selection(self) -> None:
        chosen = [run.model.settings for run in self.chosen().values()]
        if len(chosen) > 1:
            self.differing.setText(_how_they_differ(chosen))
        elif len(self._runs) > 1:
            self.differing.setText(tr("Select several to overlay them."))
        else:
            self.differing.setText("")
        disable_unless(
            self.restore, len(chosen) == 1, tr("Select one run, to use its model and its settings.")
        )
        disable_unless(self.delete, chosen, tr("Select the runs to delete."))

    def _restore(self) -> None:
        runs = list(self.chosen().values())
        if runs:
            self._document.set_settings(self._document.settings_of(runs[0]))
            self._document.choose_run(runs[0])

    def _delete(self) -> None:
        runs = list(self.chosen().values())
        if self._document.run not in runs or self._may_delete_run_in_use():
            self._document.delete_runs(runs)

    def _may_delete_run_in_use(self) -> bool:
        question = tr("Delete the run in use, with its model and its tests? Undo brings it back.")
        return dialogs.ask(self, question, _Button.Yes | _Button.No) == _Button.Yes


def _figure(run: Run, metric: str) -> str:
    validation = run.model.validation
    if validation is None or metric not in validation.figures:
        return _NO_FIGURE
    return figure_text(metric, validation.figures[metric][MODEL].value)


def _how_they_differ(chosen: list[Settings]) -> str:
    first, *others = chosen
    names = [name for other in others for name in differences(first, other)]
    if not names:
        return tr("Same settings.")
    parts = []
    for name in dict.fromkeys(names):  # each once, in order
        values = [value_text(name, getattr(settings, name)) for settings in chosen]
        parts.append(f"{title_of(name)} {' / '.join(values)}")
    return tr("They differ in: {settings}", settings=parts)
