"""The step's jobs, and when they may start. They import late, since that loads numba."""

from psobp_desktop.document.document import Document
from psobp_desktop.runtime.jobs import JobName, Jobs
from psobp_desktop.runtime.kernels import await_kernels
from psobp_desktop.runtime.language import tr
from psobp_engine.cohort.cohort import Cohort
from psobp_engine.runtime.control import Control
from psobp_engine.settings.settings import Settings
from psobp_engine.training.preview import Preview, preview
from psobp_engine.training.run import Run


def train_live(cohort: Cohort, settings: Settings, control: Control) -> Run:
    """Train and validate, with traces in `control.view` for the live plots."""
    await_kernels(control)
    from psobp_engine.training.pipeline import train

    control.live = True
    return train(cohort, settings, control)


def make_preview(cohort: Cohort, settings: Settings, control: Control) -> Preview:
    """A short fit that makes no model. It is over too soon to be drawn as it runs."""
    await_kernels(control)
    return preview(cohort, settings, control)


def running_control(jobs: Jobs) -> Control | None:
    """The control of the job that Pause and Stop act on."""
    for name in (JobName.TRAIN, JobName.EXPERIMENT):
        if job := jobs.get(name):
            return job.control
    return None


def why_work_must_wait(document: Document, setting_errors: str = "") -> str:
    """Why no run or experiment can start now. Empty if one can: a preview gives way to it."""
    if document.jobs.get(JobName.TRAIN) or document.jobs.get(JobName.EXPERIMENT):
        return tr("Something is running. Stop it in the Training step, or wait.")
    if setting_errors:
        return setting_errors
    if not document.cohort:
        return tr("The Data step needs you first.")
    return ""
