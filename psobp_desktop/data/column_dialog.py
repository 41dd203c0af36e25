"""Add a column: empty, or derived from others."""

from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QFormLayout, QLineEdit, QWidget

from psobp_desktop.document.document import Document
from psobp_desktop.runtime.language import tr
from psobp_desktop.widgets.basics import Choice, disable_unless
from psobp_desktop.widgets.dialogs import FormDialog
from psobp_engine.cohort.roles import Roles
from psobp_engine.tables.derived import SOURCE_KINDS
from psobp_engine.tables.editing.edits import add_column
from psobp_engine.tables.setup import Derivation, Kind

_TITLE_TO_COME = " "  # given an empty title, a form would make no label to fill in later


class _FormulaWords(NamedTuple):
    column_name: str  # proposed for the new column
    source_titles: tuple[str, ...] = ()


def _words_for(formula: str | None) -> _FormulaWords:
    words = {
        "age": _FormulaWords(tr("Onset age"), (tr("Date of birth"), tr("Later date"))),
        "bmi": _FormulaWords("BMI", (tr("Weight"), tr("Height"))),
        "systolic": _FormulaWords(tr("Systolic pressure"), (tr("Column"),)),
        "diastolic": _FormulaWords(tr("Diastolic pressure"), (tr("Column"),)),
        None: _FormulaWords(tr("New column")),
    }
    return words[formula]


class ColumnDialog(FormDialog):
    def __init__(self, parent: QWidget, document: Document) -> None:
        super().__init__(parent, tr("Add a column"), tr("Add"))
        self._document = document
        self.formula = Choice(
            {
                "age": tr("Age between two dates"),
                "bmi": tr("BMI from weight and height"),
                "systolic": tr("Systolic, from 120/80"),
                "diastolic": tr("Diastolic, from 120/80"),
                None: tr("Empty"),
            }
        )
        self.sources = [Choice(), Choice()]  # no formula takes more
        self.name = QLineEdit()

        self._form = QFormLayout()
        self._form.addRow(tr("Formula"), self.formula)
        for source in self.sources:
            self._form.addRow(_TITLE_TO_COME, source)
        self._form.addRow(tr("Name"), self.name)
        self.lay_out(self._form)

        self.formula.activated.connect(self._refresh)
        self._refresh()

    def accept(self) -> None:
        name = self.name.text().strip()
        is_onset_age = self.formula.value == "age" and self._lacks_onset_age()

        def new_roles(roles: Roles) -> Roles:
            return roles.assigned(name, "onset_age") if is_onset_age else roles

        end = len(self._document.table.columns)
        change = partial(add_column, before=end, name=name, derivation=self._derivation())
        self._document.edit(tr("Add a column"), change, new_roles)
        super().accept()

    def _derivation(self) -> Derivation | None:
        formula = self.formula.value
        if formula is None:
            return None
        used = self.sources[: len(SOURCE_KINDS[formula])]
        return Derivation(formula=formula, sources=tuple(source.value for source in used))

    def _lacks_onset_age(self) -> bool:
        """Whether that role is free, or held by a date."""
        name = self._document.roles.onset_age
        return not name or self._document.table[name].kind == Kind.DATE

    def _refresh(self) -> None:
        words = _words_for(self.formula.value)
        if not self.name.isModified():
            self.name.setText(words.column_name)
        needed = len(words.source_titles)
        for position, source in enumerate(self.sources):
            self._form.setRowVisible(source, position < needed)
        for position, title in enumerate(words.source_titles):
            self._offer_columns(position, title)
        has_enough = self.sources[0].count() >= needed
        why_not = tr("The table lacks columns of the kind that this needs.")
        disable_unless(self.ok, has_enough, why_not)

    def _offer_columns(self, position: int, title: str) -> None:
        """Offer the columns that can be this source. The second source starts on the second."""
        kind = SOURCE_KINDS[self.formula.value][position]
        columns = self._document.table.columns
        names = [column.name for column in columns if kind is None or column.kind == kind]
        source = self.sources[position]
        self._form.labelForField(source).setProperty("text", title)
        source.offer({name: name for name in names})
        source.setCurrentIndex(min(position, len(names) - 1))
