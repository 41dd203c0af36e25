"""Problems by column and kind. Choosing one jumps to its first cell, and Next to the others."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from psobp_desktop.runtime.language import say, tr
from psobp_desktop.widgets.basics import STRETCH, button, column, disable_unless, label, row
from psobp_desktop.widgets.listing import Listing
from psobp_engine.cohort.review import Review
from psobp_engine.tables.problems import describe_row


class ProblemList(QWidget):
    cell_wanted = Signal(int, int)

    def __init__(self) -> None:
        super().__init__()
        self._review: Review | None = None
        self._place = 0
        self.listing, self._title, self._where = (
            Listing(),
            label(style="heading", wrap=False),
            label(style="muted", wrap=False),
        )
        self.next = button(tr("Next"), lambda: self._go(self._place + 1), style="link")
        self.previous = button(tr("Previous"), lambda: self._go(self._place - 1), style="link")
        self.setLayout(
            column(
                row(self._title, STRETCH, self._where, self.previous, self.next),
                self.listing,
                spacing=2,
            )
        )
        self.listing.selectionModel().selectionChanged.connect(lambda: self._go(0))

    def show_review(self, review: Review) -> None:
        self._review, table = review, review.table
        kinds = {
            "impossible": tr("Impossible"),
            "unreadable": tr("Unreadable"),
            "ambiguous": tr("Ambiguous"),
            "implausible": tr("Implausible"),
            "damaged": tr("Damaged"),
            "duplicated": tr("Duplicated"),
            "rare": tr("Rare"),
            "missing": tr("Missing"),
        }
        rows = [
            (
                kinds[p.kind],
                f"{len(p.rows):,}",
                str(table.source_rows[p.rows[0]] or "+"),
                say(describe_row(table, p, int(p.rows[0]))),
            )
            for p in review.problems
        ]
        self.listing.show_rows(
            [tr("Problem"), tr("Rows"), tr("First source row"), tr("Example")], rows, numeric=(1, 2)
        )
        gaps = sum(len(p.rows) for p in review.problems if p.kind == "missing")
        others = sum(len(p.rows) for p in review.problems) - gaps
        self._title.setText(
            tr(
                "{n:,} {n:problem|problems} and {gaps:,} missing {gaps:value|values}",
                n=others,
                gaps=gaps,
            )
        )
        self._go(0)

    def _go(self, place: int) -> None:
        chosen, review = self.listing.chosen(), self._review
        for each in (self.previous, self.next):
            disable_unless(each, chosen, tr("Select a problem first."))
        self._where.setText("")
        if chosen and review:
            problem = review.problems[chosen[0]]
            self._place = place % len(problem.rows)
            at = int(problem.rows[self._place])
            source = review.table.source_rows[at]
            self._where.setText(
                tr(
                    "{k:,} of {n:,}: source row {row}",
                    k=self._place + 1,
                    n=len(problem.rows),
                    row=source or "+",
                )
            )
            self.cell_wanted.emit(
                at, review.table.names.index(problem.column) if problem.column else 0
            )
