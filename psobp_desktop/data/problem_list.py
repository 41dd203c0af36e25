"""Problems by column and kind. Choosing one jumps to its first cell, and Next to the others."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from psobp_desktop.data import words
from psobp_desktop.runtime.language import say, tr
from psobp_desktop.widgets.basics import STRETCH, button, column, disable_unless, label, row
from psobp_desktop.widgets.listing import Listing
from psobp_engine.cohort.review import Review
from psobp_engine.tables.problems import Problem, describe_row
from psobp_engine.tables.table import Table


class ProblemList(QWidget):
    cell_wanted = Signal(int, int)  # a row of the table, and a column
    values_wanted = Signal(str, tuple)  # a column's name, and found codes that are real values

    def __init__(self) -> None:
        super().__init__()
        self._review: Review | None = None
        self._visited = 0  # which of the chosen problem's rows, counted from 0

        self._title = label(style="heading", wrap=False)
        self._where = label(style="muted", wrap=False)
        self.previous = button(tr("Previous"), lambda: self._visit(self._visited - 1), style="link")
        self.next = button(tr("Next"), lambda: self._visit(self._visited + 1), style="link")
        self.keep = button(tr("Keep as a real value"), self._keep_codes, style="link")
        self.listing = Listing()
        top = row(self._title, STRETCH, self.keep, self._where, self.previous, self.next)
        self.setLayout(column(top, self.listing, spacing=2))

        self.listing.selectionModel().selectionChanged.connect(lambda: self._visit(0))

    def show_review(self, review: Review) -> None:
        self._review = review
        titles = [tr("Problem"), tr("Rows"), tr("First source row"), tr("Example")]
        kind_titles = words.problem_kinds()
        lines = [_line_about(problem, review.table, kind_titles) for problem in review.problems]
        self.listing.show_rows(titles, lines, numeric=(1, 2))
        self._title.setText(_totals(review.problems))
        self._visit(0)

    def _code_problem(self) -> Problem | None:
        """The chosen problem, if it lists a missing code."""
        chosen = self.listing.chosen()
        if not chosen or self._review is None:
            return None
        problem = self._review.problems[chosen[0]]
        return problem if problem.codes else None

    def _keep_codes(self) -> None:
        if problem := self._code_problem():
            self.values_wanted.emit(problem.column, problem.codes)

    def _visit(self, number: int) -> None:
        """Go to one of the chosen problem's rows. After the last comes the first."""
        chosen = self.listing.chosen()
        for link in (self.previous, self.next):
            disable_unless(link, chosen, tr("Select a problem first."))
        self.keep.setVisible(self._code_problem() is not None)
        if not chosen or self._review is None:
            self._where.clear()
            return
        table = self._review.table
        problem = self._review.problems[chosen[0]]
        self._visited = number % len(problem.rows)
        table_row = int(problem.rows[self._visited])
        at = table.names.index(problem.column) if problem.column else 0
        self._where.setText(
            tr(
                "{k:,} of {n:,}: {origin}",
                k=self._visited + 1,
                n=len(problem.rows),
                origin=words.cell_origin(table, table_row, table.columns[at]),
            )
        )
        self.cell_wanted.emit(table_row, at)


def _line_about(problem: Problem, table: Table, kind_titles: dict[str, str]) -> list[str]:
    first_row = int(problem.rows[0])
    return [
        kind_titles[problem.kind],
        f"{len(problem.rows):,}",
        str(table.rows_in_file(problem.rows[:1], problem.column)[0] or "+"),
        say(describe_row(table, problem, first_row)),
    ]


def _totals(problems: list[Problem]) -> str:
    gaps = sum(len(problem.rows) for problem in problems if problem.kind == "missing")
    others = sum(len(problem.rows) for problem in problems if problem.kind != "missing")
    return tr(
        "{n:,} {n:problem|problems} and {gaps:,} missing {gaps:value|values}", n=others, gaps=gaps
    )
