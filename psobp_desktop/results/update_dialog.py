"""Check a model on new data, and save it recalibrated or retrained."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtWidgets import QComboBox, QDialogButtonBox, QWidget

from psobp_desktop.document.table_files import read_as_one
from psobp_desktop.results.way_forward import with_way_forward
from psobp_desktop.runtime.jobs import JobName, Jobs
from psobp_desktop.runtime.kernels import await_kernels
from psobp_desktop.runtime.language import say, tr
from psobp_desktop.widgets import dialogs
from psobp_desktop.widgets.basics import (
    STRETCH,
    Grow,
    button,
    column,
    disable_unless,
    label,
    row,
    scrolled,
)
from psobp_desktop.widgets.notice import Notices
from psobp_desktop.widgets.passwords import start_with_password
from psobp_desktop.widgets.section_view import SectionView
from psobp_engine.model import wording
from psobp_engine.model.model import Model
from psobp_engine.model.published import FRAMINGHAM_2008
from psobp_engine.reports.parts import Paragraph, Section
from psobp_engine.runtime.control import Control
from psobp_engine.runtime.messages import Message, Refusal
from psobp_engine.runtime.names import readable
from psobp_engine.storage.model_file import SUFFIX, open_model, save_model
from psobp_engine.storage.own_training import own_training_data
from psobp_engine.storage.project_file import is_project_file, load_project


class _Update(NamedTuple):
    title: Message
    model: Model


class _Findings(NamedTuple):
    section: Section
    updates: list[_Update]  # the advised one first


class UpdateDialog(dialogs.FormDialog):
    """The check starts as soon as there are both a model and data."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("Check a model on new data"), tr("Save the updated model…"))
        self.resize(1100, 660)
        self._jobs = Jobs(self)
        self._model: Model | None = None
        self._model_path = Path()
        self._tables: list[Path] = []
        self._updates: list[_Update] = []

        self.model_name = label("", "muted")
        self.table_names = label("", "muted")
        self.notices = Notices()
        self.view = SectionView()
        self.status = label("", "muted")
        self.method = QComboBox(sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.method.setAccessibleName(tr("Update to save"))
        self._buttons.setStandardButtons(QDialogButtonBox.StandardButton.Close)
        equation = partial(self.use_model, Path(FRAMINGHAM_2008))
        self.lay_out(
            row(
                button(tr("Choose a model…"), self._choose_model),
                Grow(self.model_name),
                button(tr("Use the Framingham equation"), equation, style="link"),
            ),
            row(button(tr("Choose new data…"), self._choose_tables), Grow(self.table_names)),
            self.notices,
            scrolled(column(self.view, STRETCH)),
            row(Grow(self.status), label(tr("Update to save"), wrap=False), self.method),
        )
        self._jobs.ticked.connect(self._show_progress)
        self.finished.connect(self._jobs.shut_down)
        self._check()

    def use_model(self, path: Path) -> None:
        try:
            self._model = open_model(path)
        except Refusal as refusal:
            self.notices.refuse(refusal.message)
            return
        self._model_path = path
        self.model_name.setText(say(wording.identity(self._model)))
        self._check()

    def accept(self) -> None:
        """Save the chosen update. The dialog stays open, so that its findings can be read on."""
        if not self._updates:
            return
        model = self._updates[self.method.currentIndex()].model
        stem = f"{self._model_path.stem}-{model.date}"
        path = dialogs.ask_save(self, self.ok.text(), stem, {SUFFIX: tr("PSO-BP model")})
        if path is None:
            return
        try:
            self._require_no_input(path)
            save_model(model, path)
        except Refusal as refusal:
            self.notices.refuse(refusal.message)
            return
        self.notices.set(wording.warnings(model), "warning")
        self.status.setText(tr("Saved {file}", file=path.name))

    def _require_no_input(self, path: Path) -> None:
        inputs = [each for each in (self._model_path, *self._tables) if each.exists()]
        if path.exists() and any(map(path.samefile, inputs)):
            raise Refusal(
                "would_overwrite",
                "{file} is an input. Choose another name for the output.",
                file=path.name,
            )

    def _choose_model(self) -> None:
        if path := dialogs.ask_open(self, tr("Choose a model…")):
            self.use_model(path)

    def _choose_tables(self) -> None:
        if paths := dialogs.ask_open_several(self, tr("Choose new data…"), private=True):
            self._tables = paths
            self.table_names.setText(", ".join(readable(path.name) for path in paths))
            self._check()

    def _check(self) -> None:
        self.notices.clear()
        self._show(_Findings(_introduction(), updates=[]))
        model = self._model
        if model is None or not self._tables:
            return

        def start(password: str, refused: Callable[[Message], object]) -> None:
            work = partial(_find, model, self._tables, password)
            self._jobs.start(JobName.RESULTS, work, self._show, refused)

        self._jobs.cancel(JobName.RESULTS)
        start_with_password(self, self._tables[0], start, self._refused)

    def _show_progress(self) -> None:
        if job := self._jobs.get(JobName.RESULTS):
            progress = job.control.progress
            self.status.setText(say(progress.stage) if progress else tr("Reading"))

    def _show(self, findings: _Findings) -> None:
        self._updates = findings.updates
        self.status.clear()
        self.view.show_section(findings.section)
        self.method.clear()
        self.method.addItems([say(update.title) for update in findings.updates])
        for control in (self.ok, self.method):
            disable_unless(control, findings.updates, tr("Check a model on new data first."))

    def _refused(self, message: Message) -> None:
        self.status.clear()
        self.notices.refuse(message)


def _introduction() -> Section:
    purpose = Message(
        "update_purpose",
        "Choose a model, and newer records that show who had the onset: a table, files of visits "
        "or a project. You will see what has drifted, and can save an updated model. The old file "
        "stays as it is.",
    )
    return Section(Message("drift", "The model on new data"), (Paragraph((purpose,)),))


def _find(model: Model, paths: list[Path], password: str, control: Control) -> _Findings:
    """A project among the files brings its analyst's answers."""
    await_kernels(control)
    # Late, since they load the compiler.
    from psobp_engine.reports.drift import drift_section
    from psobp_engine.reports.update_advice import method_title
    from psobp_engine.training.updating.review import review_model

    roles = None
    training = None
    if len(paths) == 1 and is_project_file(paths[0]):
        project = load_project(paths[0], password)
        table = project.table
        training = own_training_data(model, project)
        if project.roles.study is model.study:
            roles = project.roles.but(horizons=())
    else:
        table = read_as_one(paths, control).table
    try:
        review = review_model(model, table, roles, training, control)
    except Refusal as refusal:
        raise with_way_forward(refusal.message) from refusal
    methods = sorted(review.models, key=lambda method: method is not review.advised)
    updates = [_Update(method_title(method), review.models[method]) for method in methods]
    return _Findings(drift_section(review), updates)
