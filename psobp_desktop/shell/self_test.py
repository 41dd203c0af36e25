"""`--self-test`: drive the real window from the sample to a prediction from a reloaded model."""

import os
import sys
import tempfile
import time
import traceback
from pathlib import Path
from zipfile import ZipFile

from psobp_desktop.document.document import Document
from psobp_desktop.document.step_name import StepName
from psobp_desktop.predict.page import PredictPage
from psobp_desktop.predict.sheet import sheet
from psobp_desktop.predict.step import PredictStep
from psobp_desktop.results.report import write_report
from psobp_desktop.results.step import ResultsStep
from psobp_desktop.runtime.compiling import start_compiling
from psobp_desktop.runtime.jobs import JobName
from psobp_desktop.shell.application import prepare
from psobp_desktop.shell.probes import CheckFailed, accent_pixels, fill_in, wait_until
from psobp_desktop.shell.window import Window
from psobp_desktop.shell.workspace import Workspace
from psobp_desktop.training.step import TrainingStep
from psobp_desktop.widgets import printing
from psobp_engine.model.model import Model
from psobp_engine.runtime import kernel_cache
from psobp_engine.runtime.catalogue import Language
from psobp_engine.runtime.control import Control
from psobp_engine.storage.model_file import save_model
from psobp_engine.storage.project_file import load_project, save_project

_CURVE_PIXELS = 100  # a curve across a plot has hundreds, and a blank plot has none


def self_test(keep_in: Path | None = None) -> int:
    """Print each check that passes, and return the exit status.

    `keep_in` is a new folder for the model, project, report and sheet that the test writes.
    """
    errors: list[BaseException] = []
    sys.excepthook = lambda _type, error, _traceback: errors.append(error)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        os.environ["PSOBP_HOME"] = folder  # the user's own preferences are left alone
        prepare()
        window = Window()
        try:
            if keep_in:
                keep_in.mkdir()  # one that exists may hold files of the same names
            _drive(window, keep_in or Path(folder))
        except Exception as error:
            errors.append(error)
        if window.workspace:
            document = window.workspace.document
            document.mark_saved(document.project, None)  # so that closing asks nothing
        window.close()
    if errors:
        for each in errors:
            traceback.print_exception(each)
        print("self-test failed")
        return 1
    print("self-test passed")
    return 0


def _drive(window: Window, folder: Path) -> None:
    window.start()
    window.show()
    window.opener.open_sample()
    wait_until(lambda: window.workspace and window.workspace.document.cohort)
    workspace = _expect(window.page, Workspace, "the sample does not open")
    model = _train(workspace)  # first, so that its wait includes loading the kernels
    _reduce(workspace)
    _show_results(workspace)
    _write_report(workspace.document, folder / "报告.docx")
    analysts_page = _predict(workspace)
    entries = analysts_page.form.entries()
    ages = analysts_page.answer.ages

    # Chinese names and full-width brackets, as a clinic would write them.
    model_path = folder / "模型（一）.psobp"
    save_model(model, model_path)
    _save_and_reload(workspace.document, model, folder / "项目.psobproj")

    window.opener.open(model_path)
    page = _expect(window.page, PredictPage, "the model does not reopen")
    page.form.fill(entries)
    wait_until(page.view.curve.isVisible)
    is_same = page.answer.ages == ages and page.model.invented
    _check(is_same, "the reloaded model gives the same answer")
    _check(accent_pixels(page.view.curve) > _CURVE_PIXELS, "the onset curve is drawn")
    _print_sheet(page, folder / "sheet.pdf")
    _check_shipped_kernels()


def _reduce(workspace: Workspace) -> None:
    document = workspace.document
    workspace.rail.buttons[StepName.REDUCTION].click()
    wait_until(lambda: not document.jobs.get(JobName.REDUCE))
    reduction = document.reduction
    _check(reduction and reduction.analysis.reduct, "the sample opens and reduces")


def _train(workspace: Workspace) -> Model:
    document = workspace.document
    step = _go_to(workspace, StepName.TRAINING, TrainingStep)
    started = time.perf_counter()
    step.start.click()
    wait_until(lambda: not _awaits_first_progress(document))
    print(f"seconds from Start to the first progress: {time.perf_counter() - started:.2f}")
    wait_until(lambda: not document.jobs.get(JobName.TRAIN))
    if document.run is None:
        raise CheckFailed("training gives a model that is fit for patients")
    _check(
        document.run.model.is_fit_for_patients, "training gives a model that is fit for patients"
    )
    least_drawn = min(accent_pixels(step.plots.fitness), accent_pixels(step.plots.error))
    _check(least_drawn > _CURVE_PIXELS, "both live plots are drawn")
    return document.run.model


def _awaits_first_progress(document: Document) -> bool:
    job = document.jobs.get(JobName.TRAIN)
    if job is None:
        return False
    progress = job.control.progress
    return progress is None or progress.fraction == 0


def _show_results(workspace: Workspace) -> None:
    step = _go_to(workspace, StepName.RESULTS, ResultsStep)
    wait_until(lambda: step.document.jobs.idle)
    _check(step.tabs.accuracy.view.tables, "held-out figures are shown")


def _write_report(document: Document, path: Path) -> None:
    """It needs a template, a font and a catalogue that nothing else reads."""
    project = document.project
    write_report(project, project.runs[0], Language.CHINESE, path)
    with ZipFile(path) as archive:
        text = archive.read("word/document.xml").decode()
    _check("模型报告" in text and "<w:drawing>" in text, "a Word report is written in Chinese")


def _predict(workspace: Workspace) -> PredictPage:
    step = _go_to(workspace, StepName.PREDICT, PredictStep)
    page = _expect(step.page, PredictPage, "the form does not open")
    fill_in(page)
    _check(page.view.headline.text(), "the form answers")
    return page


def _save_and_reload(document: Document, model: Model, path: Path) -> None:
    password = "self-test"  # so that the child process that encrypts is tried too
    save_project(document.project, path, password)
    document.mark_saved(document.project, path)
    _check(load_project(path, password).runs[0].model == model, "the project reloads")


def _print_sheet(page: PredictPage, path: Path) -> None:
    printed = sheet(page.model, page.form.entries(), page.answer, "社区诊所", "张三")
    printing.save_pdf(printed, path, one_page=True)
    _check(b"/FontFile" in path.read_bytes(), "a sheet prints with its fonts")


def _check_shipped_kernels() -> None:
    processor = kernel_cache.shipped_processor()
    if processor is None:
        print("no kernels were shipped for this processor, so they were compiled here")
        return
    # Late, since loading numba is part of the wait that `_train` measures.
    from psobp_engine.runtime.compiling import freshly_compiled
    from psobp_engine.training.warm_up import warm_up

    warm_up(Control(), everything=True)
    if compiled := freshly_compiled():
        raise CheckFailed(f"the kernels shipped for {processor.name} lack {', '.join(compiled)}")
    _check(start_compiling() is None, f"every kernel came compiled for {processor.name}")


def _go_to[Kind](workspace: Workspace, name: StepName, kind: type[Kind]) -> Kind:
    workspace.rail.buttons[name].click()
    return _expect(workspace.step(name), kind, f"the {name.value} step does not open")


def _expect[Kind](found: object, kind: type[Kind], complaint: str) -> Kind:
    if not isinstance(found, kind):
        raise CheckFailed(complaint)
    return found


def _check(holds: object, claim: str) -> None:
    if not holds:
        raise CheckFailed(claim)
    print(f"ok: {claim}")
