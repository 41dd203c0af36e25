"""The status bar: what is running, how far it is, and a way to cancel it."""

from PySide6.QtWidgets import QProgressBar, QStatusBar

from psobp_desktop.runtime.jobs import Job, JobName, Jobs
from psobp_desktop.runtime.language import say, tr
from psobp_desktop.widgets.basics import button, label


class Status(QStatusBar):
    def __init__(self) -> None:
        super().__init__(sizeGripEnabled=False)
        self._sources: list[Jobs] = []
        self._stage = label(style="muted", wrap=False)
        self._bar = QProgressBar(textVisible=False, maximum=200)
        self._bar.setFixedSize(200, 8)
        self.cancel = button(tr("Cancel"), self._cancel, style="link")
        self.setFixedHeight(28)
        for widget in (self._stage, self._bar, self.cancel):
            self.addPermanentWidget(widget)
        self._refresh()

    def follow(self, sources: list[Jobs]) -> None:
        for jobs in sources:
            if jobs not in self._sources:
                jobs.ticked.connect(self._refresh)
                jobs.changed.connect(self._refresh)
        self._sources = sources
        self._refresh()

    def flash(self, text: str) -> None:
        self.showMessage(text, 8000)

    def _job(self) -> Job | None:
        return next((job for jobs in self._sources for job in jobs.running if job.title), None)

    def _cancel(self) -> None:
        for jobs in self._sources:
            if (job := self._job()) and job in jobs.running:
                jobs.cancel(job.name)
                return

    def _refresh(self) -> None:
        job = self._job()
        self._stage.setVisible(bool(job))
        self._bar.setVisible(bool(job))
        self.cancel.setVisible(bool(job and job.name not in (JobName.SAVE, JobName.TRAIN)))
        if job:
            progress = job.control.progress
            stage = say(progress.stage) if progress else job.title
            self._stage.setText(tr("Paused") if job.control.paused else stage)
            self._bar.setValue(round(200 * progress.fraction) if progress else 0)
