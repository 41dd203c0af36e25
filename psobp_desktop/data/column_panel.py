"""The selected column: its role and meaning, how it is read, and its histogram."""

from functools import partial

from PySide6.QtWidgets import QFormLayout, QLineEdit, QWidget

from psobp_desktop.data import words
from psobp_desktop.data.histogram_plot import HistogramPlot
from psobp_desktop.data.levels import Levels
from psobp_desktop.document.document import Document
from psobp_desktop.runtime.language import tr
from psobp_desktop.widgets.basics import STRETCH, Choice, column, holder, label, row, scrolled, tip
from psobp_engine.cohort.roles import Roles
from psobp_engine.runtime.messages import Refusal
from psobp_engine.tables.cells import as_text
from psobp_engine.tables.choices import named_values, typed_value_labels, value_labels_as_text
from psobp_engine.tables.column import Column
from psobp_engine.tables.editing import edits
from psobp_engine.tables.setup import ColumnSetup, Kind
from psobp_engine.tables.values.numbers import typed_number

# The parts of a `ColumnSetup` that are typed in, by their names there.
_TYPED_PARTS = ("name", "label", "unit", "value_labels", "missing_codes", "low", "high")


class ColumnPanel(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._at = 0
        self._drawn: Column | None = None

        self.role = Choice()
        self.meaning = _meaning_choice()
        self.kind = Choice(words.kinds())
        self.fields = {part: QLineEdit() for part in _TYPED_PARTS}
        self.fields["value_labels"].setPlaceholderText(tr("such as 1 = male, 2 = female"))
        self._range = holder(row(self.fields["low"], label("–"), self.fields["high"], spacing=4))
        self.reason = label(style="caution")
        self.plot = HistogramPlot()
        self.levels = Levels(self.apply)
        self._form = self._build_form()
        contents = column(self._form, self.reason, self.plot, self.levels, STRETCH)
        self.setLayout(column(scrolled(contents)))

        self.role.activated.connect(self._choose_role)
        self.meaning.activated.connect(self._choose_meaning)
        self.kind.activated.connect(self._choose_kind)
        for part, field in self.fields.items():
            field.editingFinished.connect(partial(self._take_typed, part))
        document.table_changed.connect(self._refresh)
        document.reviewed.connect(self._refresh)

    def _build_form(self) -> QFormLayout:
        form = QFormLayout(verticalSpacing=5)
        form.addRow(tr("Name"), self.fields["name"])
        form.addRow(tr("Role"), self.role)
        form.addRow(tr("Meaning"), self.meaning)
        form.addRow(tr("Kind"), self.kind)
        form.addRow(tr("Label"), self.fields["label"])
        form.addRow(tr("Unit"), self.fields["unit"])
        form.addRow(tr("Value labels"), self.fields["value_labels"])
        form.addRow(tr("Missing codes"), self.fields["missing_codes"])
        form.addRow(tr("Plausible range"), self._range)
        return form

    @property
    def _column(self) -> Column:
        columns = self._document.table.columns
        return columns[min(self._at, len(columns) - 1)]  # an edit may have deleted it

    def show_column(self, at: int) -> None:
        self._at = at
        self._refresh()

    def apply(self, setup: ColumnSetup) -> None:
        """Give the column this set-up, as one undoable step. Its role follows a new name."""
        old = self._column
        if setup == old.setup:
            return
        at = self._document.table.columns.index(old)
        self._document.edit(
            tr("Set up a column"),
            partial(edits.set_up, at=at, setup=setup),
            lambda roles: roles.renamed(old.name, setup.name),
        )

    def _choose_role(self) -> None:
        roles = self._document.roles.assigned(self._column.name, self.role.value)
        self._document.set_roles(tr("Change a role"), roles)

    def _choose_meaning(self) -> None:
        self.apply(self._column.setup.but(meaning=self.meaning.value))

    def _choose_kind(self) -> None:
        self.apply(self._column.setup.but(kind=self.kind.value))

    def _take_typed(self, part: str) -> None:
        field = self.fields[part]
        if not field.isModified():
            return
        field.setModified(False)
        try:
            value = _typed_part(part, field.text().strip())
            self.apply(self._column.setup.but(**{part: value}))
        except Refusal as refusal:
            self._document.refuse(refusal.message)
        self._refresh()  # a refused text gives way to the value in force

    def _refresh(self) -> None:
        shown = self._column
        self._show_setup(shown.setup)
        roles = self._document.roles
        self.role.offer(words.roles_on_offer(of_visits=roles.visits is not None))
        self.role.select(_chosen_role(roles, shown.name))
        self._show_why_unused(shown.name)
        self._show_values(shown)

    def _show_setup(self, setup: ColumnSetup) -> None:
        for part, field in self.fields.items():
            is_being_typed = field.isModified()
            if not is_being_typed:
                field.setText(_part_as_text(setup, part))
        found = tr("found: {codes}", codes=setup.found_codes)
        self.fields["missing_codes"].setPlaceholderText(found if setup.found_codes else "999, -1")
        self.meaning.select(setup.meaning)
        self.kind.select(setup.kind)
        is_number = setup.kind == Kind.NUMBER
        self._form.setRowVisible(self.fields["unit"], is_number)
        self._form.setRowVisible(self._range, is_number)

    def _show_why_unused(self, name: str) -> None:
        review = self._document.review
        reason = None
        if review and review.cohort:
            reason = review.cohort.left_out.get(name)
        self.reason.setText(tr("Not used: {reason}", reason=reason) if reason else "")
        self.reason.setVisible(bool(reason))

    def _show_values(self, shown: Column) -> None:
        """They wait for the review, which reads the column off the window's thread."""
        has_histogram = shown.is_read and shown.kind in (Kind.NUMBER, Kind.CATEGORY)
        self.plot.setVisible(has_histogram)
        is_number = shown.is_read and shown.kind == Kind.NUMBER
        takes_labels = is_number and bool(shown.setup.value_labels or named_values(shown))
        self._form.setRowVisible(self.fields["value_labels"], takes_labels)
        self.levels.setVisible(shown.is_read and shown.kind == Kind.CATEGORY)
        if has_histogram and shown is not self._drawn:
            self._drawn = shown
            self.plot.show_column(shown)
            self.levels.show_levels(shown)


def _meaning_choice() -> Choice:
    choice = Choice(words.meanings())
    explanation = tr("What the column stands for. Roles, checks and the form go by it.")
    tip(choice, explanation)
    return choice


def _chosen_role(roles: Roles, name: str) -> str | None:
    """The column's role, as a key of `words.roles`."""
    if role := roles.role_of(name):
        return role
    if name in roles.used:
        return "used"
    if name in roles.unused:
        return "unused"
    return None


def _typed_part(part: str, text: str) -> object:
    """The value that this text gives to a part of the set-up. Refuses a range end in words."""
    if part in ("low", "high"):
        return typed_number(text) if text else None
    if part == "value_labels":
        return typed_value_labels(text)
    if part == "missing_codes":
        codes = [code.strip() for code in text.replace("，", ",").split(",")]
        return tuple(code for code in codes if code)
    return text


def _part_as_text(setup: ColumnSetup, part: str) -> str:
    if part == "missing_codes":
        return ", ".join(setup.missing_codes)
    if part == "value_labels":
        return value_labels_as_text(setup)
    return as_text(getattr(setup, part))
