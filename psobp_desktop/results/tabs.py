"""The tabs of evidence, under one choice of horizon."""

from dataclasses import replace

from PySide6.QtWidgets import QTabWidget

from psobp_desktop.document.document import Document
from psobp_desktop.results.evidence_tab import EvidenceTab
from psobp_desktop.results.horizon_chooser import HorizonChooser
from psobp_desktop.results.shown import ShownResults
from psobp_desktop.results.transfer_tab import TransferTab
from psobp_desktop.results.usefulness_tab import UsefulnessTab
from psobp_desktop.runtime.language import tr
from psobp_desktop.widgets.basics import holder, row
from psobp_engine.reports.accuracy import accuracy_section
from psobp_engine.reports.attributes import attributes_section
from psobp_engine.reports.calibration import calibration_section
from psobp_engine.reports.people import people_section
from psobp_engine.reports.subject import Subject


class EvidenceTabs(QTabWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._subject: Subject | None = None  # at its main horizon
        self.horizon = HorizonChooser()
        self.accuracy = EvidenceTab(document, accuracy_section)
        self.calibration = EvidenceTab(document, calibration_section)
        self.usefulness = UsefulnessTab(document)
        self.attributes = EvidenceTab(document, attributes_section)
        self.people = EvidenceTab(document, people_section)
        self.transfer = TransferTab(document)
        self._by_horizon = (self.accuracy, self.calibration, self.usefulness, self.attributes)
        self.addTab(self.accuracy, tr("Accuracy"))
        self.addTab(self.calibration, tr("Calibration"))
        self.addTab(self.usefulness, tr("Usefulness"))
        self.addTab(self.attributes, tr("Attributes"))
        self.addTab(self.people, tr("People"))
        self.addTab(self.transfer, tr("Time and site"))
        self.setCornerWidget(holder(row(self.horizon)))
        self.horizon.changed.connect(self._show_subject)
        self.currentChanged.connect(self._show_horizon_if_used)

    def show_results(self, shown: ShownResults) -> None:
        self.horizon.offer(shown.run.model, shown.held_out)
        self._subject = shown.subject(self._document.cohort)
        self.setTabVisible(self.indexOf(self.usefulness), bool(shown.run.model.horizons))
        self._show_horizon_if_used()
        self._show_subject()

    def _show_subject(self) -> None:
        self.people.show_subject(self._subject)
        subject = self._subject and replace(self._subject, horizon=self.horizon.value)
        for tab in self._by_horizon:
            tab.show_subject(subject)

    def _show_horizon_if_used(self) -> None:
        is_used = self.currentWidget() in self._by_horizon
        self.horizon.setVisible(is_used and self.horizon.value is not None)
