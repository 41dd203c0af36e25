"""Forecast every row of a table, and list the people in the order in which to recall them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QDialogButtonBox, QWidget

from psobp_desktop.predict.batch_work import Source, list_people, read_source, source_of
from psobp_desktop.predict.column_choices import ColumnChoices
from psobp_desktop.predict.recall_view import RecallView
from psobp_desktop.runtime.jobs import JobName, Jobs
from psobp_desktop.runtime.language import say, tr
from psobp_desktop.widgets import dialogs
from psobp_desktop.widgets.basics import Grow, button, disable_unless, label, row
from psobp_desktop.widgets.notice import Notices
from psobp_engine.model.batch import forecast_sheet, written_horizons
from psobp_engine.model.batch_columns import respelt
from psobp_engine.model.forecast import forecast
from psobp_engine.model.model import Model
from psobp_engine.model.recall import has_answer
from psobp_engine.model.recall_list import RecallList
from psobp_engine.model.wording import heading, unfit_reason, warnings
from psobp_engine.runtime.messages import Message
from psobp_engine.tables.export import Sheet, save_sheet
from psobp_engine.tables.problems import Question
from psobp_engine.tables.setup import Spelling

_MOST_SHEETS = 500  # a ream of paper


class BatchDialog(dialogs.FormDialog):
    """Columns are matched by name or meaning. The rest are chosen here, and the list follows."""

    def __init__(self, parent: QWidget, model: Model, paths: list[Path]) -> None:
        super().__init__(parent, tr("Predict a table"), tr("Export the list…"))
        self.resize(1240, 640)
        self._model = model
        self._path = paths[0]
        self._jobs = Jobs(self)
        self._source: Source | None = None

        self.choices = ColumnChoices(model)
        self.notices = Notices()
        self.view = RecallView()
        self.status = label(tr("Reading"), "muted")
        self.plain = button(tr("Save a plain table for programs…"), self._save_plain, style="link")
        self.print = button(tr("Print sheets…"), self._print)
        self._buttons.addButton(self.print, QDialogButtonBox.ButtonRole.ActionRole)
        self._buttons.setStandardButtons(QDialogButtonBox.StandardButton.Close)
        self.warnings = Notices()
        self.warnings.set(warnings(model), "warning")
        title = label(tr("Recall list"), "heading", wrap=False)
        self.lay_out(
            row(title, Grow(label(say(heading(model)), "muted")), spacing=14),
            self.warnings,
            self.notices,
            row(self.choices, Grow(self.view)),
            row(Grow(self.status), self.plain),
        )

        self.choices.changed.connect(self._predict)
        self.finished.connect(self._jobs.shut_down)
        self._enable_outputs(why_not=tr("Reading"))
        read = partial(read_source, model, paths)
        self._jobs.start(JobName.READ, read, done=self._opened, refused=self._refused)

    @property
    def sheet(self) -> Sheet:
        """The list as it is shown."""
        return self.view.listing.sheet

    def accept(self) -> None:
        """Export the list as it is shown. The dialog stays open, for another group or to print."""
        if self.view.recall:
            sheet = self.sheet
            self._save(tr("Export the list…"), f"{self._path.stem}-recall", lambda: sheet)

    def _save_plain(self) -> None:
        if self._source is None or self.view.recall is None:
            return
        model = self._model
        table = self._source.patients.table
        patients = self.view.recall.forecasts.patients
        horizons = model.horizons or written_horizons(model)

        def plain() -> Sheet:
            return forecast_sheet(model, table, forecast(model, patients, horizons), say)

        self._save(tr("Save a plain table for programs…"), f"{self._path.stem}-forecasts", plain)

    def _save(self, title: str, stem: str, make: Callable[[], Sheet]) -> None:
        path = dialogs.ask_save(self, title, stem, kinds=dialogs.sheet_kinds(), private=True)
        if path is None:
            return
        self._jobs.finish(JobName.SAVE)  # starting another would drop it
        self.status.setText(tr("Saving"))
        self._jobs.start(
            JobName.SAVE,
            lambda _: save_sheet(make(), path),
            done=lambda _: self.status.setText(tr("Saved {file}", file=path.name)),
            refused=self._refused,
        )

    def _print(self) -> None:
        from psobp_desktop.predict.many_sheets import ManySheetsDialog  # late: it needs pyqtgraph

        recall = self.view.recall
        if recall is None:
            return
        chosen = self.view.chosen_rows()
        rows = chosen[has_answer(recall.forecasts)[chosen]]
        if len(rows) == 0:
            self.notices.refuse(tr("None of these people has an answer to print."))
        elif len(rows) > _MOST_SHEETS:
            too_many = tr(
                "That would be {n:,} sheets, and the most at a time is {most}. Choose a group, or "
                "select some rows.",
                n=len(rows),
                most=_MOST_SHEETS,
            )
            self.notices.refuse(too_many)
        else:
            self.notices.clear()
            left_out = len(chosen) - len(rows)
            ManySheetsDialog(self, self._model, recall, rows.tolist(), left_out).open()

    def _opened(self, source: Source) -> None:
        self.choices.propose(source.proposed)
        self._use(source)

    def _use(self, source: Source) -> None:
        self._source = source
        self._predict()

    def _predict(self) -> None:
        if self._source is None:
            return
        age_column = self.choices.age.value
        work = partial(list_people, self._model, self._source, age_column, self.choices.mapping())
        self.notices.clear()
        self.status.clear()
        self.view.show_list(None)
        self._enable_outputs(why_not=tr("Choose a column for each item on the left."))
        self._jobs.start(JobName.PREDICT, work, done=self._predicted, refused=self._refused)

    def _predicted(self, result: RecallList | Question) -> None:
        if isinstance(result, Question):
            self._ask(result)
            return
        self.view.show_list(result)
        self.status.setText(tr("Sheets are printed for the selected rows, or else for all shown."))
        self._enable_outputs()

    def _ask(self, question: Question) -> None:
        answers = {
            say(answer.text): partial(self._settle, question.column, answer.spelling)
            for answer in question.answers
        }
        self.notices.add(question.text, "warning", answers)
        self._enable_outputs(why_not=tr("Answer the question above first."))

    def _settle(self, column: str, spelling: Spelling) -> None:
        source = self._source
        if source is None:
            return
        model = self._model
        self.notices.clear()
        self._jobs.start(
            JobName.READ,
            lambda _: source_of(model, respelt(source.table, column, spelling), source.are_visits),
            done=self._use,
            refused=self._refused,
        )

    def _refused(self, message: Message) -> None:
        self.status.clear()
        self.notices.refuse(message)

    def _enable_outputs(self, why_not: str = "") -> None:
        for output in (self.ok, self.plain, self.print):
            disable_unless(output, self.view.recall, why_not)
        if not self._model.is_fit_for_patients:
            disable_unless(self.print, enabled=False, why_not=say(unfit_reason(self._model)))
