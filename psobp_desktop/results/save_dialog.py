"""Save the model, with the words that a clinician will see."""

from PySide6.QtWidgets import QFormLayout, QLineEdit, QTabWidget, QWidget

from psobp_desktop.document.document import Document
from psobp_desktop.results.bands_editor import BandsEditor
from psobp_desktop.results.level_titles_editor import LevelTitlesEditor
from psobp_desktop.runtime.language import say, tr
from psobp_desktop.runtime.preferences import add_recent
from psobp_desktop.widgets import dialogs
from psobp_desktop.widgets.basics import label, scrolled
from psobp_desktop.widgets.notice import Notices
from psobp_engine.model import wording
from psobp_engine.model.attribute import Attribute
from psobp_engine.model.model import Model
from psobp_engine.runtime.messages import Refusal
from psobp_engine.storage.model_file import SUFFIX, save_model

_TABS_WIDTH = 560
_TABS_HEIGHT = 360  # three bands; with the warnings, it still fits a small screen


class SaveDialog(dialogs.FormDialog):
    def __init__(self, parent: QWidget, document: Document, model: Model) -> None:
        super().__init__(parent, tr("Save model"), tr("Save…"))
        self._document = document
        self._model = model
        self.condition = QLineEdit(placeholderText=say(model.condition.title))
        self.population = QLineEdit(
            model.population_note,
            placeholderText=tr("For example: adults at our clinic, 2010 to 2024"),
        )
        self.units = {name: QLineEdit() for name in _numbers_without_unit(model)}
        self.bands = BandsEditor(model) if model.horizons else None
        self.levels = LevelTitlesEditor([each for each in model.attributes if each.options])
        self.problems = Notices()

        self.tabs = QTabWidget()
        self.tabs.setMinimumSize(_TABS_WIDTH, _TABS_HEIGHT)
        self.tabs.addTab(scrolled(self._form()), tr("Description"))
        if self.bands:
            self.tabs.addTab(self.bands, tr("Risk bands"))
        if self.levels.fields:
            self.tabs.addTab(self.levels, tr("Names of choices"))
        hint = label(tr("Clinicians see these words. The file holds no patient's row."), "muted")
        self.lay_out(hint, self.tabs, self.problems, _warnings(model))
        self.condition.setFocus()

    def accept(self) -> None:
        """Ask where to save. The dialog stays open if the user backs out of that."""
        try:
            model = self._described_model()
        except Refusal as refusal:
            self.problems.refuse(refusal.message)
            return
        self.problems.clear()
        kinds = {SUFFIX: tr("PSO-BP model")}
        path = dialogs.ask_save(self, tr("Save model"), f"model-{model.id}", kinds)
        if not path:
            return
        self._document.describe_model(model)
        self._document.write(path, lambda _: save_model(model, path), lambda: add_recent(path))
        super().accept()

    def _form(self) -> QFormLayout:
        form = QFormLayout()
        form.addRow(tr("Condition"), self.condition)
        form.addRow(tr("Population"), self.population)
        for name, field in self.units.items():
            form.addRow(label(tr("Unit of {name}", name=name), wrap=False), field)
        return form

    def _described_model(self) -> Model:
        model = self._model
        condition_name = self.condition.text().strip() or model.condition.name
        with_units = [self._with_typed_unit(attribute) for attribute in model.attributes]
        return model.but(
            condition=model.condition.named(condition_name),
            population_note=self.population.text().strip(),
            attributes=tuple(self.levels.titled(attribute) for attribute in with_units),
            bands=self.bands.bands() if self.bands else model.bands,
        )

    def _with_typed_unit(self, attribute: Attribute) -> Attribute:
        field = self.units.get(attribute.setup.name)
        if field is None:
            return attribute
        return attribute.but(setup=attribute.setup.but(unit=field.text().strip()))


def _numbers_without_unit(model: Model) -> list[str]:
    typed = [each for each in model.attributes if each not in model.history and not each.options]
    return [each.name for each in typed if not each.setup.unit]


def _warnings(model: Model) -> Notices:
    notices = Notices()
    notices.set(wording.warnings(model), "warning")
    if not model.is_fit_for_patients:
        notices.add(tr("It can be saved, but the clinician's form will refuse it."), "warning")
    return notices
