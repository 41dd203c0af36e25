"""Add a column: empty, or derived from others."""

from functools import partial

from PySide6.QtWidgets import QFormLayout, QLineEdit, QWidget

from psobp_desktop.document.document import Document
from psobp_desktop.runtime.language import tr
from psobp_desktop.widgets.basics import Choice, disable_unless
from psobp_desktop.widgets.dialogs import FormDialog
from psobp_engine.tables.derived import SOURCE_KINDS
from psobp_engine.tables.editing.edits import add_column
from psobp_engine.tables.setup import Derivation, Kind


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
        self.name, self.sources = QLineEdit(), [Choice(), Choice()]
        self._form = QFormLayout()
        for title, widget in (
            (tr("Contents"), self.formula),
            (" ", self.sources[0]),
            (" ", self.sources[1]),
            (tr("Name"), self.name),
        ):
            self._form.addRow(title, widget)
        self.lay_out(self._form)
        self.formula.activated.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        formula, columns = self.formula.value, self._document.table.columns
        name, *titles = {
            "age": (tr("Onset age"), tr("Date of birth"), tr("Later date")),
            "bmi": ("BMI", tr("Weight"), tr("Height")),
            "systolic": (tr("Systolic pressure"), tr("Column")),
            "diastolic": (tr("Diastolic pressure"), tr("Column")),
        }.get(formula, (tr("New column"),))
        if not self.name.isModified():
            self.name.setText(name)
        for at, source in enumerate(self.sources):
            self._form.setRowVisible(source, at < len(titles))
            if at < len(titles):
                self._form.labelForField(source).setProperty("text", titles[at])
                source.offer(
                    {c.name: c.name for c in columns if SOURCE_KINDS[formula][at] in (None, c.kind)}
                )
                source.setCurrentIndex(min(at, source.count() - 1))
        enough = not titles or self.sources[0].count() >= len(titles)
        disable_unless(self.ok, enough, tr("The table lacks columns of the kind that this needs."))

    def accept(self) -> None:
        formula, name, derivation = self.formula.value, self.name.text().strip(), None
        if formula:
            derivation = Derivation(
                formula=formula,
                sources=tuple(s.value for s in self.sources[: len(SOURCE_KINDS[formula])]),
            )
        document = self._document
        onset = document.roles.onset_age
        is_onset = formula == "age" and (not onset or document.table[onset].kind == Kind.DATE)
        document.edit(
            tr("Add a column"),
            partial(
                add_column, before=len(document.table.columns), name=name, derivation=derivation
            ),
            lambda roles: roles.assigned(name, "onset_age") if is_onset else roles,
        )
        super().accept()
