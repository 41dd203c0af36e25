"""The decision curve, with a threshold to drag that can become a risk band."""

from dataclasses import replace

from PySide6.QtWidgets import QDoubleSpinBox

from psobp_desktop.document.document import Document
from psobp_desktop.results.evidence_tab import EvidenceTab
from psobp_desktop.runtime.language import say, tr
from psobp_desktop.widgets.basics import STRETCH, button, column, disable_unless, holder, label, row
from psobp_desktop.widgets.notice import Notices
from psobp_engine.model.bands import with_band
from psobp_engine.reports.parts import Paragraph, Section
from psobp_engine.reports.subject import Subject
from psobp_engine.reports.usefulness import recall_sentence, usefulness_section, usual_threshold
from psobp_engine.runtime.messages import Refusal

_PERCENT = 100
# In percent. Recalling everyone, or nobody, needs no model.
_LOWEST_THRESHOLD = 0.1
_HIGHEST_THRESHOLD = 99.0
_MARK = "threshold"


class UsefulnessTab(EvidenceTab):
    def __init__(self, document: Document) -> None:
        super().__init__(document, usefulness_section)
        self._is_chosen = False  # until then, the threshold follows the results
        self.answer = label(style="large")
        self.threshold = QDoubleSpinBox(suffix="%", decimals=1)
        self.threshold.setAccessibleName(tr("Threshold"))
        self.make_band = button(tr("Make it a risk band"), self._make_band)
        self.notices = Notices()
        controls = row(
            label(tr("Threshold"), wrap=False),
            self.threshold,
            self.make_band,
            label(tr("Drag the line on the curve, or type a risk."), "muted", wrap=False),
            STRETCH,
        )
        self._chooser = holder(column(self.answer, controls, self.notices))
        self.page.insertWidget(0, self._chooser)
        self.threshold.valueChanged.connect(self._follow_threshold)

    def draw(self, section: Section | None) -> None:
        self._chooser.setVisible(section is not None)
        subject = self.subject
        if section is None or subject is None:
            super().draw(None)
            return
        usual = usual_threshold(subject)
        super().draw(_without_sentence(section, say(recall_sentence(subject, usual))))
        curve = self.view.charts[0]
        shown = curve.chart.x_range
        highest = min(shown[1], _HIGHEST_THRESHOLD) if shown else _HIGHEST_THRESHOLD
        self.threshold.blockSignals(True)
        self.threshold.setRange(_LOWEST_THRESHOLD, highest)
        if not self._is_chosen:
            self.threshold.setValue(_PERCENT * usual)
        self.threshold.blockSignals(False)
        curve.mark(_MARK, self.threshold.value(), "{value:.1f}%", self._place_mark)
        line = curve.item(_MARK)
        line.setBounds((_LOWEST_THRESHOLD, highest))
        line.sigDragged.connect(lambda: self.threshold.setValue(line.value()))
        why_not = tr("The model gives patients no risk for this time.")
        disable_unless(self.make_band, _gives_risks(subject), why_not)
        self._answer(subject)

    def _follow_threshold(self) -> None:
        self._is_chosen = True
        self.notices.clear()
        if self.subject and self.view.charts:
            self._place_mark()
            self._answer(self.subject)

    def _place_mark(self) -> None:
        self.view.charts[0].mark(_MARK, self.threshold.value())

    def _answer(self, subject: Subject) -> None:
        self.answer.setText(say(recall_sentence(subject, self.threshold.value() / _PERCENT)))

    def _make_band(self) -> None:
        if self.subject is None or self.subject.horizon is None:
            return
        model = self.subject.model
        years = self.subject.horizon
        percent = self.threshold.value()
        name = tr("To recall")
        try:
            bands = with_band(model.bands, years, name, percent / _PERCENT)
        except Refusal as refusal:
            self.notices.refuse(refusal.message)
            return
        self._is_chosen = True
        self.document.describe_model(model.but(bands=bands))
        self.notices.clear()
        self.notices.add(
            tr(
                "The band “{name}” now starts at a {years:g}-year risk of {percent:g}%. You can "
                "reword it when you save the model.",
                name=name,
                years=years,
                percent=percent,
            )
        )


def _gives_risks(subject: Subject) -> bool:
    model = subject.model
    if subject.horizon is None:
        return False
    return bool(model.population.risk_times.holds(subject.horizon))


def _without_sentence(section: Section, sentence: str) -> Section:
    """The section answers for one fixed threshold, where the tab answers for the dragged one."""
    parts = []
    for part in section.parts:
        if isinstance(part, Paragraph):
            part = Paragraph(tuple(each for each in part.sentences if say(each) != sentence))
            if not part.sentences:
                continue
        parts.append(part)
    return replace(section, parts=tuple(parts))
