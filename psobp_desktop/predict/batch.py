"""Forecast every row of a table."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFormLayout, QWidget

from psobp_desktop.runtime.jobs import JobName, Jobs
from psobp_desktop.runtime.language import say, tr
from psobp_desktop.widgets import dialogs
from psobp_desktop.widgets.basics import Choice, Grow, disable_unless, label, row, scrolled
from psobp_desktop.widgets.listing import Listing
from psobp_desktop.widgets.notice import Notices
from psobp_engine.model.batch import COLUMNS, forecast_sheet
from psobp_engine.model.checks import AGE_TITLE
from psobp_engine.model.forecast import forecast
from psobp_engine.model.intake import find_columns, read_patients
from psobp_engine.model.model import Model
from psobp_engine.model.wording import heading
from psobp_engine.runtime.control import Control
from psobp_engine.tables.export import Sheet, save_sheet
from psobp_engine.tables.reading import read_table
from psobp_engine.tables.recipe import matching_column
from psobp_engine.tables.table import Table


class BatchDialog(dialogs.FormDialog):
    """Columns are matched by name. The rest are chosen here, and the answers follow at once."""

    def __init__(self, parent: QWidget, model: Model, path: Path) -> None:
        super().__init__(parent, tr("Predict a table"), tr("Save the answers…"))
        self.resize(1040, 600)
        self._model, self._path, self.jobs = model, path, Jobs(self)
        self._table: Table | None = None
        self.sheet: Sheet | None = None
        self.columns, self.age = (
            {each.setup.name: Choice(letters=14) for each in model.attributes},
            Choice(letters=14),
        )
        self.preview, self.notices, self.status = (
            Listing(),
            Notices(),
            label(tr("Reading"), "muted"),
        )
        form = QFormLayout()
        for attribute, choice in zip(model.attributes, self.columns.values(), strict=True):
            form.addRow(label(say(attribute.title)), choice)
            choice.activated.connect(self._predict)
        if model.exam_age is None:
            form.addRow(say(AGE_TITLE), self.age)
            self.age.activated.connect(self._predict)
        mapping = scrolled(form)
        mapping.setFixedWidth(300)
        self.lay_out(
            label(say(heading(model)), "heading"),
            self.notices,
            row(mapping, Grow(self.preview)),
            self.status,
        )
        self.finished.connect(self.jobs.shut_down)
        disable_unless(self.ok, False, tr("Reading"))
        self.jobs.start(
            JobName.READ, partial(read_table, path, None), self._opened, self.notices.refuse
        )

    def accept(self) -> None:
        sheet = self.sheet
        if sheet and (
            path := dialogs.ask_save(
                self,
                tr("Save the answers…"),
                f"{self._path.stem}-forecasts",
                dialogs.sheet_kinds(),
                private=True,
            )
        ):
            self.status.setText(tr("Saving"))
            self.jobs.start(
                JobName.SAVE,
                partial(save_sheet, sheet, path),
                partial(self._saved, path),
                self.notices.refuse,
            )

    def _saved(self, path: Path, _: None) -> None:
        self.announce(tr("Saved {file}", file=path.name))
        super().accept()

    def _opened(self, table: Table) -> None:
        self._table, names = table, {name: name for name in table.names}
        found = find_columns(self._model, table)
        for attribute, choice in zip(self._model.attributes, self.columns.values(), strict=True):
            source = matching_column(table, attribute.setup)
            derived = attribute.setup.name in found and not source
            choice.offer({None: tr("Computed") if derived else tr("Choose…")} | names)
            choice.select(source.name if source else None)
        self.age.offer({None: tr("None")} | names)
        self._predict()

    def _predict(self) -> None:
        model, table, age = self._model, self._table, self.age.value
        mapping = {name: choice.value for name, choice in self.columns.items() if choice.value}
        if table is None:
            return

        def work(_: Control) -> tuple[Sheet, int]:
            result = forecast(model, read_patients(model, table, age, mapping))
            return forecast_sheet(model, table, result, say), result.answered

        self.sheet = None
        self.notices.clear()
        self.preview.show_rows([], [])
        self.status.clear()
        disable_unless(self.ok, False, tr("Choose a column for each attribute."))
        self.jobs.start(JobName.PREDICT, work, self._predicted, self.notices.refuse)

    def _predicted(self, result: tuple[Sheet, int]) -> None:
        self.sheet, answered = result
        sheet, titles = (
            self.sheet,
            [
                tr("Onset age"),
                tr("From"),
                tr("To"),
                tr("5-year risk"),
                tr("10-year risk"),
                tr("Note"),
            ],
        )
        self.preview.show_sheet(
            sheet.picked([0, *range(-len(COLUMNS), 0)], [sheet.names[0], *titles])
        )
        self.status.setText(
            tr(
                "{answered:,} answered; {refused:,} with a reason instead. An age later than the "
                "data can tell is blank, and its note says so.",
                answered=answered,
                refused=len(sheet) - answered,
            )
        )
        disable_unless(self.ok, True, "")
