"""For visits: the flow of people into the cohort, and the selected person's timeline."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from psobp_desktop.data.timeline_plot import TimelinePlot
from psobp_desktop.document.document import Document
from psobp_desktop.runtime.language import say, tr
from psobp_desktop.widgets.basics import STRETCH, Grow, clear, column, label, scrolled
from psobp_engine.cohort.cohort import Cohort
from psobp_engine.cohort.visit_record import FlowStep, Timeline

_INDENT = 12  # pixels, for those who are left out


class FlowList(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._lines = QGridLayout()
        self._lines.setContentsMargins(0, 0, 0, 0)
        self._lines.setVerticalSpacing(1)
        self._lines.setColumnStretch(0, 1)
        self.setLayout(self._lines)

    def show_steps(self, steps: list[FlowStep]) -> None:
        clear(self._lines)
        for line, step in enumerate(steps):
            style = "muted" if step.is_left_out else "heading"
            title = label(say(step.title), style)
            count = label(f"{step.people:,}", style, wrap=False)
            if step.is_left_out:
                title.setIndent(_INDENT)
                count.setText(f"−{step.people:,}")
            self._lines.addWidget(title, line, 0)
            self._lines.addWidget(count, line, 1, Qt.AlignmentFlag.AlignRight)


class PeoplePanel(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._row: int | None = None
        self.flow = FlowList()
        self.caption = label(style="muted")
        self.plot = TimelinePlot()
        # The plot's share is so large that the stretch takes room only while the plot is hidden.
        parts = column(self.flow, Grow(self.plot, share=1000), self.caption, STRETCH, spacing=6)
        self.setLayout(column(scrolled(parts)))
        document.reviewed.connect(self._show_review)
        self._show_review()

    def show_row(self, row: int | None) -> None:
        """Show the person of this row of the table. Just after an edit, it waits for the review."""
        self._row = row
        if self._document.is_reviewed:
            self._show_person()

    @property
    def _cohort(self) -> Cohort | None:
        """Also one that is too small to train on."""
        review = self._document.review
        return review.cohort if review else None

    def _show_review(self) -> None:
        cohort = self._cohort
        self.flow.show_steps(cohort.visits.flow.steps if cohort and cohort.visits else [])
        self._show_person()

    def _show_person(self) -> None:
        cohort = self._cohort
        if cohort is None or cohort.visits is None:
            self._show_only(tr("People are counted once the visits can be read."))
            return
        timeline = None if self._row is None else cohort.visits.timeline(self._row)
        if timeline is None:
            self._show_only(tr("Select a usable visit to see that person's timeline."))
            return
        person = cohort.table[cohort.roles.person or ""].cells[timeline.rows[0]]
        self.plot.show_timeline(person, timeline, cohort.visits.rule)
        self.plot.show()
        lines = [_course(timeline)]
        if timeline.signed.any():
            lines.append(tr("Rings mark a diagnosis or treatment."))
        self.caption.setText("\n".join(lines))

    def _show_only(self, text: str) -> None:
        self.plot.hide()
        self.caption.setText(text)


def _course(timeline: Timeline) -> str:
    """The marks in words."""
    ages = timeline.ages
    if timeline.exam is None or timeline.last_healthy is None:
        if timeline.found is None:
            return tr("Not in the cohort.")
        return tr("Not in the cohort. Found at {found:.1f}.", found=ages[timeline.found])
    if timeline.found is None:
        return tr(
            "Examined at {exam:.1f}, and still healthy at {healthy:.1f}.",
            exam=ages[timeline.exam],
            healthy=ages[timeline.last_healthy],
        )
    return tr(
        "Examined at {exam:.1f}, last healthy at {healthy:.1f}, found at {found:.1f}.",
        exam=ages[timeline.exam],
        healthy=ages[timeline.last_healthy],
        found=ages[timeline.found],
    )
