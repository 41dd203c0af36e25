"""The Predict step: the clinician's page, for the run in use."""

from PySide6.QtWidgets import QStackedLayout

from psobp_desktop.document.document import Document
from psobp_desktop.predict.page import PredictPage
from psobp_desktop.widgets.notice import OUT_OF_DATE
from psobp_desktop.widgets.step import StepView
from psobp_engine.model.model import Model
from psobp_engine.model.wording import warnings


class PredictStep(StepView):
    def __init__(self, document: Document) -> None:
        super().__init__(document, document.runs_changed, document.reviewed)
        self.page: PredictPage | None = None
        self._pages = QStackedLayout(self)
        self._pages.addWidget(self.no_model_yet())

    def refresh(self) -> None:
        run = self.document.run
        if run is None:
            self._remove_page()
            return
        page = self._page_for(run.model)
        page.warnings.set(warnings(run.model), "warning")
        if self.document.is_stale(run):
            page.warnings.add(OUT_OF_DATE, "warning")
        page.setFocus()

    def _page_for(self, model: Model) -> PredictPage:
        """Another model gets a new page, which keeps the patient who was typed in."""
        if self.page and self.page.model is model:
            return self.page
        entries = self.page.form.entries() if self.page else {}
        self._remove_page()
        self.page = PredictPage(model)
        self.page.form.fill(entries)
        self._pages.addWidget(self.page)
        self._pages.setCurrentWidget(self.page)
        return self.page

    def _remove_page(self) -> None:
        if self.page:
            self._pages.removeWidget(self.page)
            self.page.deleteLater()
            self.page = None
