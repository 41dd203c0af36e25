"""A tab that works its section out when it is first seen, off the window's thread."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from psobp_desktop.document.document import Document
from psobp_desktop.runtime.jobs import JobName
from psobp_desktop.runtime.kernels import await_kernels
from psobp_desktop.runtime.language import say, tr
from psobp_desktop.widgets.basics import Grow, column, label, scrolled
from psobp_desktop.widgets.section_view import SectionView
from psobp_engine.reports.parts import Section
from psobp_engine.reports.subject import Subject
from psobp_engine.runtime.control import Control
from psobp_engine.runtime.messages import Message

_SECTIONS_KEPT = 8  # enough to go back and forth between tests and horizons

Describe = Callable[[Subject], Section | None]


class _Described(NamedTuple):
    subject: Subject
    section: Section | None


class EvidenceTab(QWidget):
    def __init__(self, document: Document, describe: Describe) -> None:
        super().__init__()
        self.document = document
        self.subject: Subject | None = None
        self._describe = describe
        self._described: list[_Described] = []
        self._drawn: _Described | None = None
        self.status = label(style="muted")
        self.view = SectionView()
        self.page = column(self.status, Grow(self.view))
        self.page.setContentsMargins(0, 0, 4, 0)
        self.setLayout(column(scrolled(self.page)))

    def show_subject(self, subject: Subject | None) -> None:
        self.subject = subject
        if self.isVisible():
            self._catch_up()

    def showEvent(self, event: QShowEvent) -> None:
        self._catch_up()

    def draw(self, section: Section | None) -> None:
        self.view.show_section(section)

    def _catch_up(self) -> None:
        subject = self.subject
        if subject is None:
            self._show_only("")
            return
        for described in self._described:
            if _are_alike(described.subject, subject):
                self._show(described)
                return
        self._show_only(tr("Measuring held-out error") + "…")
        self.document.jobs.start(
            JobName.EVIDENCE,
            partial(_describe, self._describe, subject),
            done=self._keep,
            refused=partial(self._explain, subject),
        )

    def _keep(self, described: _Described) -> None:
        if not isValid(self):  # the window was rebuilt meanwhile, as for another language
            return
        self._described = [described, *self._described][:_SECTIONS_KEPT]
        if self.isVisible():
            self._catch_up()

    def _explain(self, subject: Subject, obstacle: Message) -> None:
        if isValid(self) and subject is self.subject:
            self._show_only(say(obstacle))

    def _show(self, described: _Described) -> None:
        self.subject = described.subject  # the engine keeps its sums for this very one
        if described.section is None:
            self._show_only(_why_nothing(described.subject))
        elif described is not self._drawn:
            self._drawn = described
            self.status.hide()
            self.draw(described.section)

    def _show_only(self, status: str) -> None:
        self._drawn = None
        self.draw(None)
        self.status.setText(status)
        self.status.show()


def _describe(describe: Describe, subject: Subject, control: Control) -> _Described:
    await_kernels(control)
    return _Described(subject, describe(subject))


def _are_alike(first: Subject, second: Subject) -> bool:
    return (
        first.model is second.model
        and first.held_out is second.held_out
        and first.cohort is second.cohort
        and first.horizon == second.horizon
    )


def _why_nothing(subject: Subject) -> str:
    if subject.cohort is None:
        return tr("This is shown for the cross-validation, while its data are unchanged.")
    return tr("This does not apply to these results.")
