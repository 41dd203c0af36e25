"""The Predict step: the clinician's page, for the run in use."""

from PySide6.QtWidgets import QStackedLayout

from psobp_desktop.document.document import Document
from psobp_desktop.predict.page import PredictPage
from psobp_desktop.widgets.notice import OUT_OF_DATE
from psobp_desktop.widgets.step import StepView
from psobp_engine.model.wording import warnings


class PredictStep(StepView):
    def __init__(self, document: Document) -> None:
        super().__init__(document, document.runs_changed, document.reviewed)
        self.page: PredictPage | None = None
        self._pages = QStackedLayout(self)
        self._pages.addWidget(self.no_model_yet())

    def refresh(self) -> None:
        run, old = self.document.run, self.page
        if old and not (run and run.model is old.model):
            self._pages.removeWidget(old)
            old.deleteLater()
            self.page = None
        if run and self.page is None:
            self.page = PredictPage(run.model)
            self.page.form.fill(old.form.entries() if old else {})
            self._pages.setCurrentIndex(self._pages.addWidget(self.page))
        if run and self.page:
            self.page.warnings.set(warnings(run.model), "warning")
            if self.document.is_stale(run):
                self.page.warnings.add(OUT_OF_DATE, "warning")
            self.page.setFocus()
