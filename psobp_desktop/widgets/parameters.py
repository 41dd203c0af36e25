"""Editors for settings, built from their declarations."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from psobp_desktop.document.document import Document
from psobp_desktop.runtime.language import say, tr, translate
from psobp_desktop.widgets.basics import (
    Choice,
    Grow,
    button,
    column,
    holder,
    label,
    mark_wrong,
    row,
    tip,
)
from psobp_desktop.widgets.icons import icon
from psobp_desktop.widgets.value_slider import ValueSlider
from psobp_engine.runtime.messages import Message, Refusal
from psobp_engine.settings.parameters import PARAMETERS, Parameter, changed
from psobp_engine.settings.settings import PRESETS
from psobp_engine.settings.titles import setting_title, value_title

# In pixels.
_FIELD_WIDTH = 84  # holds the longest seed
_RESET_WIDTH = 22


def value_text(name: str, value: Any) -> str:
    """A setting's value as people read it."""
    return say(value_title(value))


def title_of(name: str) -> str:
    """A setting's name as people read it."""
    return say(setting_title(name))


def _help_for(parameter: Parameter) -> str:
    explanation = translate(parameter.help)
    if parameter.choices:  # its editor lists what is allowed
        return explanation
    return tr("{help} Allowed: {allowed}.", help=explanation, allowed=parameter.allowed)


class ParameterRows(QWidget):
    """A reset button marks each value that differs from the preset. Nothing is ever clamped."""

    explained = Signal(str)  # the help for the editor under the pointer or in focus
    checked = Signal()  # `errors` may have changed

    def __init__(self, document: Document, names: Iterable[str]) -> None:
        super().__init__()
        self._document = document
        self.editors: dict[str, Choice | QLineEdit] = {}
        self.sliders: dict[str, ValueSlider] = {}
        self.resets: dict[str, QWidget] = {}
        self.errors: dict[str, Message] = {}
        self._rows = {name: self._row_for(PARAMETERS[name]) for name in names}
        self.setLayout(column(*self._rows.values(), spacing=4))
        self._align_editors()
        document.settings_changed.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        """Show the document's settings, in place of any entries that were refused."""
        for name in self.editors:
            self._refresh_editor(name)
            self._refresh_reset(name)
        for name, slider in self.sliders.items():
            slider.show_value(getattr(self._document.settings, name))
        if self.errors:
            self.errors.clear()
            self.checked.emit()

    def show_only(self, names: Iterable[str]) -> None:
        wanted = set(names)
        for name, parameter_row in self._rows.items():
            parameter_row.setVisible(name in wanted)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FocusIn, QEvent.Type.Enter):
            self.explained.emit(watched.property("help"))
        return False

    def _align_editors(self) -> None:
        """All are as wide as the widest choice needs."""
        choices = [editor for editor in self.editors.values() if isinstance(editor, Choice)]
        width = max([_FIELD_WIDTH, *(choice.sizeHint().width() for choice in choices)])
        for editor in self.editors.values():
            editor.setFixedWidth(width)

    def _row_for(self, parameter: Parameter) -> QWidget:
        """Its title, editor and reset button, above its slider if it has one."""
        name = parameter.name
        title = label(f"{title_of(name)}  {parameter.symbol}".strip())
        tip(title, _help_for(parameter))
        editor = self._choice_for(parameter) if parameter.choices else self._field_for(parameter)
        self._explain(editor, parameter)
        self.editors[name] = editor
        self.resets[name] = self._reset_button(name)
        lines = column(row(Grow(title), self.resets[name], editor, spacing=2), spacing=0)
        if parameter.slider:
            self.sliders[name] = self._slider_for(parameter)
            lines.addWidget(self.sliders[name])
        return holder(lines)

    def _explain(self, editor: QWidget, parameter: Parameter) -> None:
        help_text = _help_for(parameter)
        editor.setAccessibleName(title_of(parameter.name))
        editor.setProperty("help", help_text)
        editor.installEventFilter(self)
        tip(editor, help_text)

    def _reset_button(self, name: str) -> QWidget:
        reset = button("", partial(self._reset, name), style="link")
        reset.setIcon(icon("reset"))
        reset.setFixedWidth(_RESET_WIDTH)
        reset.setAccessibleName(tr("Reset"))
        return reset

    def _slider_for(self, parameter: Parameter) -> ValueSlider:
        slider = ValueSlider(parameter.slider_stops())
        slider.moved.connect(partial(self._replace, parameter.name))
        self._explain(slider, parameter)
        return slider

    def _choice_for(self, parameter: Parameter) -> Choice:
        choice = Choice({value: value_text(parameter.name, value) for value in parameter.choices})
        choice.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        choice.setMinimumContentsLength(0)
        choice.activated.connect(lambda: self._set(parameter.name, choice.value))
        return choice

    def _field_for(self, parameter: Parameter) -> QLineEdit:
        field = QLineEdit()
        if parameter.may_be_automatic:
            field.setPlaceholderText(tr("auto"))
        field.textEdited.connect(lambda text: self._set_from_text(parameter, text))
        return field

    def _refresh_editor(self, name: str) -> None:
        editor = self.editors[name]
        value = getattr(self._document.settings, name)
        if isinstance(editor, Choice):
            editor.select(value)
            return
        is_being_typed_in = editor.hasFocus() and editor.isModified()
        if is_being_typed_in and name not in self.errors:
            return  # "0.0", on the way to "0.05", must not turn into "0"
        editor.setText("" if value is None else value_text(name, value))
        mark_wrong(editor, False)

    def _refresh_reset(self, name: str) -> None:
        reset = self.resets[name]
        preset_value = self._preset_value(name)
        differs = getattr(self._document.settings, name) != preset_value
        reset.setVisible(differs)
        preset_text = value_text(name, preset_value)
        tip(reset, tr("Differs from the preset. Reset to {value}.", value=preset_text))

    def _preset_value(self, name: str) -> Any:
        return getattr(PRESETS[self._document.settings.preset], name)

    def _reset(self, name: str) -> None:
        self._replace(name, self._preset_value(name))

    def _replace(self, name: str, value: Any) -> None:
        """Set a value that was not typed."""
        editor = self.editors[name]
        if isinstance(editor, QLineEdit):
            editor.setModified(False)  # so that the refresh replaces what was typed
        self._set(name, value)
        self._refresh_editor(name)  # a refused entry goes even if the setting is as it was

    def _set_from_text(self, parameter: Parameter, text: str) -> None:
        if not text and parameter.may_be_automatic:
            self._set(parameter.name, "auto")
        else:
            self._set(parameter.name, text)

    def _set(self, name: str, value: Any) -> None:
        self.errors.pop(name, None)
        try:
            self._document.set_settings(changed(self._document.settings, {name: value}))
        except Refusal as refusal:
            self.errors[name] = _naming_the_title(refusal.message, name)
        editor = self.editors[name]
        if isinstance(editor, QLineEdit):
            mark_wrong(editor, name in self.errors)
        self.checked.emit()


def _naming_the_title(message: Message, name: str) -> Message:
    """The engine calls a setting by its name in `--set`. The window calls it by its title."""
    values = message.values | {"name": title_of(name)}
    return Message(message.code, message.template, **values)
