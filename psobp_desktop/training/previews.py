"""Makes a preview after each edit, and keeps the trail of them."""

from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from psobp_desktop.document.document import Document
from psobp_desktop.runtime.jobs import JobName
from psobp_desktop.training.work import make_preview
from psobp_engine.settings.settings import Settings
from psobp_engine.training.preview import Preview

_EDIT_PAUSE_MS = 25  # a dragged slider moves more often than this, so it starts no work
_LONGEST_TRAIL = 50  # each preview holds its curves and its replay


class PreviewTrail(QObject):
    """At most one preview is under way: a newer edit replaces it."""

    changed = Signal()  # the entries, or which one is on show
    refused = Signal(object)  # a Message

    def __init__(self, document: Document, parent: QObject) -> None:
        super().__init__(parent)
        self.entries: list[Preview] = []
        self.position = 0
        self._document = document
        self._settings = document.settings  # before the edit that is being heard of
        self._baseline: Settings | None = None  # to be previewed once the edit has been
        self._is_restoring = False
        self._timer = QTimer(self, singleShot=True, interval=_EDIT_PAUSE_MS)
        self._timer.timeout.connect(self._start)
        document.table_changed.connect(self._forget)

    def before(self, position: int) -> Preview | None:
        """The preview that the one at this position is compared with."""
        if position == 0:
            return None
        earlier = self.entries[position - 1]
        # The presets may use different people of one table.
        has_same_rows = earlier.scored_rows == self.entries[position].scored_rows
        return earlier if has_same_rows else None

    def note_edit(self, wants_preview: bool) -> None:
        """Call this whenever the settings change."""
        if wants_preview and not self._is_restoring:
            if not self.entries and self._baseline is None:
                self._baseline = self._settings
            self._document.jobs.cancel(JobName.TRAIN, JobName.PREVIEW)
            self._timer.start()
        self._settings = self._document.settings

    def cancel(self) -> None:
        self._timer.stop()
        self._document.jobs.cancel(JobName.PREVIEW)

    def go_to(self, position: int) -> None:
        """Show an earlier preview again, and restore its settings."""
        self.cancel()
        self._is_restoring = True
        self._document.set_settings(self.entries[position].settings)
        self._is_restoring = False
        self.position = position
        self.changed.emit()

    def _forget(self) -> None:
        """Scores on other data cannot be compared."""
        self.cancel()
        self.entries = []
        self.position = 0
        self._baseline = None
        self.changed.emit()

    def _start(self) -> None:
        document = self._document
        if cohort := document.cohort:
            document.jobs.cancel(JobName.REDUCT_COST)
            document.jobs.start(
                JobName.PREVIEW,
                partial(make_preview, cohort, document.settings),
                done=self._add,
                refused=self.refused.emit,
            )

    def _add(self, preview: Preview) -> None:
        self.entries = [*self.entries, preview][-_LONGEST_TRAIL:]
        self.position = len(self.entries) - 1
        self.changed.emit()
        cohort = self._document.cohort
        if cohort and self._baseline:
            self._document.jobs.start(
                JobName.PREVIEW,
                partial(make_preview, cohort, self._baseline),
                done=self._add_baseline,
                refused=lambda _: self._drop_baseline(),
            )

    def _add_baseline(self, preview: Preview) -> None:
        self._drop_baseline()
        self.entries.insert(0, preview)
        self.position += 1
        self.changed.emit()

    def _drop_baseline(self) -> None:
        self._baseline = None
