"""Save the model, with the words that a clinician will see."""

from PySide6.QtWidgets import QFormLayout, QLineEdit, QWidget

from psobp_desktop.document.document import Document
from psobp_desktop.runtime.language import say, tr
from psobp_desktop.runtime.preferences import add_recent
from psobp_desktop.widgets import dialogs
from psobp_desktop.widgets.basics import label
from psobp_desktop.widgets.notice import Notices
from psobp_engine.model import wording
from psobp_engine.model.model import Model
from psobp_engine.storage.model_file import save_model

_UNITS_ASKED = 10


class SaveDialog(dialogs.FormDialog):
    def __init__(self, parent: QWidget, document: Document, model: Model) -> None:
        super().__init__(parent, tr("Save model"), tr("Save…"))
        self._document, self._model = document, model
        self.condition = QLineEdit(placeholderText=say(model.condition.title))
        self.population = QLineEdit(
            model.population_note,
            placeholderText=tr("For example: adults at our clinic, 2010 to 2024"),
        )
        form, notices = QFormLayout(), Notices()
        form.addRow(tr("Condition"), self.condition)
        form.addRow(tr("Population"), self.population)
        self.units = {
            each.setup.name: QLineEdit()
            for each in model.attributes
            if not (each.setup.unit or each.setup.levels)
        }
        for name, field in list(self.units.items())[:_UNITS_ASKED]:
            form.addRow(label(tr("Unit of {name}", name=name), wrap=False), field)
        notices.set(wording.warnings(model), "warning")
        if not model.has_skill:
            notices.add(tr("It can be saved, but the clinician's form will refuse it."), "warning")
        self.lay_out(
            label(tr("Clinicians see these words. The file holds no patient's row."), "muted"),
            form,
            notices,
        )

    def accept(self) -> None:
        condition = self._model.condition
        condition = condition.named(self.condition.text().strip() or condition.name)
        model = self._model.but(condition=condition, population_note=self.population.text().strip())
        units = {name: field.text().strip() for name, field in self.units.items()}
        attributes = (
            a.but(setup=a.setup.but(unit=units.get(a.setup.name, a.setup.unit)))
            for a in model.attributes
        )
        model = model.but(attributes=tuple(attributes))
        if path := dialogs.ask_save(
            self, tr("Save model"), f"model-{model.id}", {".psobp": tr("PSO-BP model")}
        ):
            self._document.describe_model(model)
            self._document.write(path, lambda _: save_model(model, path), lambda: add_recent(path))
            super().accept()
