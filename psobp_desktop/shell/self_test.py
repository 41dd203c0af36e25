"""`--self-test`: drive the real window from the sample to a prediction from a reloaded model."""

import os
import sys
import tempfile
import time
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from PySide6.QtCore import QEvent, QEventLoop, QThread
from PySide6.QtGui import QColor, QImage
from PySide6.QtWidgets import QApplication, QWidget

from psobp_desktop.document.step_name import StepName
from psobp_desktop.predict.page import PredictPage
from psobp_desktop.predict.sheet import sheet
from psobp_desktop.runtime.jobs import JobName
from psobp_desktop.shell.application import prepare
from psobp_desktop.shell.window import Window
from psobp_desktop.widgets import printing, theme
from psobp_engine.storage.model_file import save_model
from psobp_engine.storage.project import load_project, save_project


class Failure(Exception):
    pass


def wait_until(condition: Callable[[], object], seconds: float = 300) -> None:
    deadline = time.monotonic() + seconds
    while True:
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.AllEvents)
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if condition():
            return
        if time.monotonic() > deadline:
            raise Failure("timed out")
        QThread.msleep(3)


def accent_pixels(widget: QWidget) -> int:
    """How much of a plot is drawn in the accent colour. A blank plot has none."""
    image = widget.grab().toImage().convertToFormat(QImage.Format.Format_RGBA8888)
    pixels = np.frombuffer(image.constBits(), np.uint8).reshape(-1, 4).astype(int)
    accent = np.array(QColor(theme.colours().accent).getRgb())
    return int(np.sum(np.abs(pixels - accent).sum(axis=1) < 40))


def fill_in(page: PredictPage) -> None:
    page.form.fill(
        {
            each.setup.name: each.typical_text.split(" ")[0]
            if each.setup.unit
            else each.typical_text
            for each in page.model.attributes
        }
    )


def self_test() -> int:
    errors: list[BaseException] = []
    sys.excepthook = lambda _type, error, _traceback: errors.append(error)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        os.environ["PSOBP_HOME"] = folder  # the user's own preferences are left alone
        prepare()
        window = Window()
        try:
            _drive(window, Path(folder))
        except Exception as error:
            errors.append(error)
        if window.workspace:
            window.workspace.document.mark_saved(window.workspace.document.project, None)
        window.close()
    for each in errors:
        traceback.print_exception(each)
    print("self-test failed" if errors else "self-test passed")
    return int(bool(errors))


def _check(held: object, what: str) -> None:
    if not held:
        raise Failure(what)
    print(f"ok: {what}")


def _drive(window: Window, folder: Path) -> None:
    window.start(None)
    window.show()
    window.open_sample()
    wait_until(lambda: window.workspace and window.workspace.document.cohort)
    workspace: Any = window.workspace
    document = workspace.document
    workspace.rail.buttons[StepName.REDUCTION].click()
    wait_until(lambda: not document.jobs.get(JobName.REDUCE))
    _check(workspace.step(StepName.REDUCTION).analysis.reduct, "the sample opens and reduces")

    workspace.rail.buttons[StepName.TRAINING].click()
    training = workspace.step(StepName.TRAINING)
    training.start.click()
    wait_until(lambda: not document.jobs.get(JobName.TRAIN))
    _check(document.run and document.run.model.has_skill, "training gives a model with skill")
    _check(
        min(map(accent_pixels, (training.plots.fitness, training.plots.error))) > 100,
        "both live plots are drawn",
    )

    workspace.rail.buttons[StepName.RESULTS].click()
    _check(len(workspace.step(StepName.RESULTS).figures.sheet), "held-out figures are shown")
    workspace.rail.buttons[StepName.PREDICT].click()
    before = workspace.step(StepName.PREDICT).page
    fill_in(before)
    entries, ages = before.form.entries(), before.answer.ages
    _check(before.view.headline.text(), "the form answers")

    model_path, project_path = folder / "模型（一）.psobp", folder / "项目.psobproj"
    save_model(document.run.model, model_path)
    save_project(document.project, project_path)
    document.mark_saved(document.project, project_path)
    _check(load_project(project_path).runs[0].model == document.run.model, "the project reloads")
    window.open(model_path)
    page = window.page
    if not isinstance(page, PredictPage):
        raise Failure("the model does not reopen")
    page.form.fill(entries)
    wait_until(lambda: page.view.curve.isVisible())
    _check(
        page.answer.ages == ages and page.model.invented, "the reloaded model gives the same answer"
    )
    _check(accent_pixels(page.view.curve) > 100, "the onset curve is drawn")
    printing.save_pdf(
        sheet(page.model, entries, page.answer, "社区诊所", "张三"),
        folder / "sheet.pdf",
        one_page=True,
    )
    _check(b"/FontFile" in (folder / "sheet.pdf").read_bytes(), "a sheet prints with its fonts")
