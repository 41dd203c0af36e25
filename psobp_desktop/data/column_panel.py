"""The selected column: its role, how it is read, and its histogram."""

from functools import partial

from PySide6.QtWidgets import QFormLayout, QLineEdit, QWidget

from psobp_desktop.data import words
from psobp_desktop.data.levels import Levels
from psobp_desktop.document.document import Document
from psobp_desktop.runtime.language import tr
from psobp_desktop.widgets.basics import STRETCH, Choice, column, holder, label, row, scrolled
from psobp_desktop.widgets.plot import Plot
from psobp_engine.runtime.messages import Refusal
from psobp_engine.tables.cells import as_text
from psobp_engine.tables.column import Column
from psobp_engine.tables.editing import edits
from psobp_engine.tables.editing.browsing import histogram
from psobp_engine.tables.setup import ColumnSetup, Kind
from psobp_engine.tables.values.numbers import typed_number


class ColumnPanel(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document, self._at = document, 0
        self.role, self.kind, self.reason = (
            Choice(words.roles()),
            Choice(words.kinds()),
            label(style="caution"),
        )
        self.fields = {
            name: QLineEdit() for name in ("name", "label", "unit", "missing_codes", "low", "high")
        }
        self.fields["missing_codes"].setPlaceholderText("999, -1")
        self.levels, self.plot = Levels(self.apply), Plot("", "", "")
        self.plot.setFixedHeight(130)
        self.plot.setMouseEnabled(False, False)
        self._drawn: Column | None = None
        self._range = holder(row(self.fields["low"], label("–"), self.fields["high"], spacing=4))
        self._form = QFormLayout(verticalSpacing=5)
        for title, widget in (
            (tr("Name"), self.fields["name"]),
            (tr("Role"), self.role),
            (tr("Kind"), self.kind),
            (tr("Label"), self.fields["label"]),
            (tr("Unit"), self.fields["unit"]),
            (tr("Missing codes"), self.fields["missing_codes"]),
            (tr("Plausible range"), self._range),
        ):
            self._form.addRow(title, widget)
        self.setLayout(
            column(scrolled(column(self._form, self.reason, self.plot, self.levels, STRETCH)))
        )
        self.role.activated.connect(self._choose_role)
        self.kind.activated.connect(
            lambda: self.apply(self._column.setup.but(kind=self.kind.value))
        )
        for name, field in self.fields.items():
            field.editingFinished.connect(partial(self._typed, name))
        document.table_changed.connect(self._refresh)
        document.reviewed.connect(self._refresh)

    @property
    def _column(self) -> Column:
        columns = self._document.table.columns
        return columns[min(self._at, len(columns) - 1)]

    def show_column(self, at: int) -> None:
        self._at = at
        self._refresh()

    def apply(self, setup: ColumnSetup) -> None:
        old, document = self._column, self._document
        if setup != old.setup:
            change = partial(edits.set_up, at=document.table.columns.index(old), setup=setup)
            document.edit(
                tr("Set up a column"), change, lambda roles: roles.renamed(old.name, setup.name)
            )

    def _choose_role(self) -> None:
        self._document.set_roles(
            tr("Change a role"), self._document.roles.assigned(self._column.name, self.role.value)
        )

    def _typed(self, name: str) -> None:
        field = self.fields[name]
        if not field.isModified():
            return
        field.setModified(False)
        text = field.text().strip()
        try:
            if name in ("low", "high"):
                self.apply(self._column.setup.but(**{name: typed_number(text) if text else None}))
            elif name == "missing_codes":
                codes = tuple(
                    code.strip() for code in text.replace("，", ",").split(",") if code.strip()
                )
                self.apply(self._column.setup.but(missing_codes=codes))
            else:
                self.apply(self._column.setup.but(**{name: text}))
        except Refusal as refusal:
            self._document.refuse(refusal.message)
        self._refresh()

    def _refresh(self) -> None:
        shown, roles, review = self._column, self._document.roles, self._document.review
        setup = shown.setup
        for name, field in self.fields.items():
            value = getattr(setup, name)
            if not field.isModified():
                field.setText(", ".join(value) if isinstance(value, tuple) else as_text(value))
        chosen = (
            "used" if setup.name in roles.used else "unused" if setup.name in roles.unused else None
        )
        self.role.select(roles.role_of(setup.name) or chosen)
        self.kind.select(setup.kind)
        reason = review.cohort.left_out.get(setup.name) if review and review.cohort else None
        self.reason.setText(tr("Not used: {reason}", reason=reason) if reason else "")
        self.reason.setVisible(bool(reason))
        for widget in (self.fields["unit"], self._range):
            self._form.setRowVisible(widget, setup.kind == Kind.NUMBER)
        category = setup.kind == Kind.CATEGORY
        self.plot.setVisible(shown.is_read and setup.kind in (Kind.NUMBER, Kind.CATEGORY))
        self.levels.setVisible(shown.is_read and category)
        if shown is not self._drawn and not self.plot.isHidden():
            self._drawn = shown
            edges, counts = histogram(shown.values, len(shown.levels))
            self.plot.name_ticks(
                "bottom",
                [str(k + 1) for k in range(len(counts))] if category and len(counts) < 15 else None,
            )
            self.plot.name_axes("", tr("Level") if category else setup.unit, tr("Rows"))
            self.plot.bars(
                "bars", self.plot.colours.accent, x0=edges[:-1], x1=edges[1:], height=counts
            )
            self.levels.show_levels(shown)
