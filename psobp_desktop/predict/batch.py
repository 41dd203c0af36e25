"""Forecast every row of a table."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtWidgets import QFormLayout, QWidget

from psobp_desktop.document.table_files import read_as_one
from psobp_desktop.runtime.jobs import JobName, Jobs
from psobp_desktop.runtime.language import say, tr
from psobp_desktop.widgets import dialogs
from psobp_desktop.widgets.basics import Choice, Grow, disable_unless, label, row, scrolled
from psobp_desktop.widgets.listing import Listing
from psobp_desktop.widgets.notice import Notices
from psobp_engine.model.batch import forecast_sheet, written_horizons
from psobp_engine.model.checks import AGE_TITLE
from psobp_engine.model.forecast import forecast
from psobp_engine.model.intake import find_columns
from psobp_engine.model.model import Model
from psobp_engine.model.visit_intake import PatientTable, patient_table
from psobp_engine.model.wording import heading
from psobp_engine.runtime.control import Control
from psobp_engine.tables.export import Sheet, save_sheet
from psobp_engine.tables.reading import read_table
from psobp_engine.tables.recipe import matching_column


class _BatchResult(NamedTuple):
    sheet: Sheet
    answered: int  # rows. The others have a reason instead


class BatchDialog(dialogs.FormDialog):
    """Columns are matched by name. The rest are chosen here, and the answers follow at once."""

    def __init__(self, parent: QWidget, model: Model, paths: list[Path]) -> None:
        super().__init__(parent, tr("Predict a table"), tr("Save the answers…"))
        self.resize(1040, 600)
        self._model = model
        self._path = paths[0]
        self._jobs = Jobs(self)
        self._patients: PatientTable | None = None
        self.sheet: Sheet | None = None

        self._asked = [each for each in model.attributes if each not in model.history]
        self.columns = {attribute.name: Choice(letters=14) for attribute in self._asked}
        self.age = Choice(letters=14)
        self.notices = Notices()
        self.preview = Listing()
        self.status = label(tr("Reading"), "muted")
        self.lay_out(
            label(say(heading(model)), "heading"),
            self.notices,
            row(self._column_choices(), Grow(self.preview)),
            self.status,
        )

        for choice in (*self.columns.values(), self.age):
            choice.activated.connect(self._predict)
        self.finished.connect(self._jobs.shut_down)
        disable_unless(self.ok, enabled=False, why_not=tr("Reading"))
        read = partial(_read_patients, model, paths)
        self._jobs.start(JobName.READ, read, done=self._opened, refused=self.notices.refuse)

    def _column_choices(self) -> QWidget:
        form = QFormLayout()
        for attribute in self._asked:
            form.addRow(label(say(attribute.title)), self.columns[attribute.name])
        if self._model.exam_age is None:  # or else the age is one of the attributes
            form.addRow(say(AGE_TITLE), self.age)
        area = scrolled(form)
        area.setFixedWidth(300)
        return area

    def accept(self) -> None:
        """Save the answers. The dialog stays open until they are written."""
        sheet = self.sheet
        if sheet is None:
            return
        path = dialogs.ask_save(
            self,
            title=tr("Save the answers…"),
            stem=f"{self._path.stem}-forecasts",
            kinds=dialogs.sheet_kinds(),
            private=True,
        )
        if path is None:
            return
        self.status.setText(tr("Saving"))
        self._jobs.start(
            JobName.SAVE,
            partial(save_sheet, sheet, path),
            done=lambda _: self._saved(path),
            refused=self.notices.refuse,
        )

    def _saved(self, path: Path) -> None:
        self.announce(tr("Saved {file}", file=path.name))
        super().accept()

    def _opened(self, patients: PatientTable) -> None:
        self._patients = patients
        table = patients.table
        names = {name: name for name in table.names}
        available = find_columns(self._model, table)
        for attribute in self._asked:
            match = matching_column(table, attribute.setup)
            is_derived = match is None and attribute.name in available
            if_unchosen = tr("Computed") if is_derived else tr("Choose…")
            choice = self.columns[attribute.name]
            choice.offer({None: if_unchosen} | names)
            choice.select(match.name if match else None)
        self.age.offer({None: tr("None")} | names)
        self._predict()

    def _predict(self) -> None:
        patients = self._patients
        if patients is None:
            return
        model = self._model
        age_column = self.age.value
        mapping = {name: choice.value for name, choice in self.columns.items() if choice.value}

        def work(_: Control) -> _BatchResult:
            forecasts = forecast(model, patients.read(model, age_column, mapping), _horizons(model))
            sheet = forecast_sheet(model, patients.table, forecasts, say)
            return _BatchResult(sheet, forecasts.answered)

        self._forget_answers()
        self._jobs.start(JobName.PREDICT, work, done=self._predicted, refused=self.notices.refuse)

    def _forget_answers(self) -> None:
        self.sheet = None
        self.notices.clear()
        self.preview.show_rows([], [])
        self.status.clear()
        disable_unless(self.ok, enabled=False, why_not=tr("Choose a column for each attribute."))

    def _predicted(self, result: _BatchResult) -> None:
        self.sheet = result.sheet
        self.preview.show_sheet(_preview_of(result.sheet, _horizons(self._model)))
        self.status.setText(
            tr(
                "{answered:,} answered; {refused:,} with a reason instead. An age later than the "
                "data can tell is blank, and its note says so.",
                answered=result.answered,
                refused=len(result.sheet) - result.answered,
            )
        )
        disable_unless(self.ok, enabled=True, why_not="")


def _read_patients(model: Model, paths: list[Path], control: Control) -> PatientTable:
    """Several files hold visits. One is reshaped only for a model that learnt from visits."""
    are_several = len(paths) > 1
    if are_several or model.roles.visits:
        return patient_table(model, read_as_one(paths, control).table, are_visits=are_several)
    return PatientTable(read_table(paths[0], None, control))


def _horizons(model: Model) -> tuple[float, ...]:
    """A clinician gets only the risks that were validated."""
    return model.horizons or written_horizons(model)


def _preview_of(sheet: Sheet, horizons: tuple[float, ...]) -> Sheet:
    """The first column, which usually says who the patient is, and the answers at the end."""
    answer_titles = [
        tr("Onset age"),
        tr("From"),
        tr("To"),
        *(tr("{years:g}-year risk", years=years) for years in horizons),
        tr("Note"),
    ]
    width = len(sheet.names)
    answer_columns = range(width - len(answer_titles), width)
    return sheet.picked([0, *answer_columns], [sheet.names[0], *answer_titles])
