"""The status bar: what is running, how far it is, and a way to cancel it."""

from PySide6.QtWidgets import QProgressBar, QStatusBar

from psobp_desktop.runtime.jobs import Job, JobName, Jobs
from psobp_desktop.runtime.language import say, tr
from psobp_desktop.widgets.basics import button, label

_BAR_PIXELS = 200  # and as many steps, so that it moves smoothly
_FLASH_MS = 8000  # long enough to be read by someone who looked away
# A save must finish, and training has its own Stop, which keeps the best weights so far.
_NOT_CANCELLED_HERE = (JobName.SAVE, JobName.TRAIN)


class Status(QStatusBar):
    def __init__(self) -> None:
        super().__init__(sizeGripEnabled=False)
        self._runners: list[Jobs] = []
        self._stage = label(style="muted", wrap=False)
        self._bar = QProgressBar(textVisible=False, maximum=_BAR_PIXELS)
        self._bar.setFixedSize(_BAR_PIXELS, 8)
        self.cancel = button(tr("Cancel"), self._cancel, style="link")
        self.setFixedHeight(28)
        for widget in (self._stage, self._bar, self.cancel):
            self.addPermanentWidget(widget)
        self._refresh()

    def follow(self, runners: list[Jobs]) -> None:
        """Show the jobs of these runners from now on. The earlier in the list comes first."""
        for runner in runners:
            if runner not in self._runners:
                runner.ticked.connect(self._refresh)
                runner.changed.connect(self._refresh)
        self._runners = runners
        self._refresh()

    def flash(self, text: str) -> None:
        self.showMessage(text, _FLASH_MS)

    def retranslate(self) -> None:
        self.cancel.setText(tr("Cancel"))

    def _shown_job(self) -> Job | None:
        for runner in self._runners:
            for job in runner.running:
                if job.title:
                    return job
        return None

    def _cancel(self) -> None:
        job = self._shown_job()
        for runner in self._runners:
            if job and job in runner.running:
                runner.cancel(job.name)

    def _refresh(self) -> None:
        job = self._shown_job()
        self._stage.setVisible(job is not None)
        self._bar.setVisible(job is not None)
        self.cancel.setVisible(job is not None and job.name not in _NOT_CANCELLED_HERE)
        if job is None:
            return
        progress = job.control.progress
        stage = say(progress.stage) if progress else job.title
        self._stage.setText(tr("Paused") if job.control.paused else stage)
        self._bar.setValue(round(_BAR_PIXELS * progress.fraction) if progress else 0)
