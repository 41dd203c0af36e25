"""Editors for settings, built from their declarations."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from psobp_desktop.document.document import Document
from psobp_desktop.runtime.language import tr, translate
from psobp_desktop.widgets.basics import Choice, button, label, mark_wrong, tip
from psobp_engine.runtime.messages import Message, Refusal
from psobp_engine.settings.parameters import PARAMETERS, Parameter, changed
from psobp_engine.settings.settings import PRESETS


def value_text(name: str, value: Any) -> str:
    """A setting's value as people read it."""
    if value is None:
        return tr("auto")
    if isinstance(value, dict | tuple):
        return ", ".join(value)
    if not isinstance(value, str):
        return f"{value:.10g}"
    return {
        "recommended": tr("Recommended"),
        "paper": tr("Paper"),
        "stable": tr("Stable"),
        "johnson": tr("Johnson, exact"),
        "greedy": tr("Johnson, approximate"),
        "genetic": tr("Genetic"),
        "none": tr("None"),
        "mean": tr("Mean or mode"),
        "drop": tr("Drop rows"),
        "frequency": tr("Equal frequency"),
        "entropy": tr("Entropy (MDL)"),
        "boolean": tr("Boolean reasoning"),
        "tanh": "tanh",
        "sigmoid": tr("Sigmoid"),
        "linear": tr("Linear"),
        "standard": tr("Standard"),
        "minmax": tr("Min to max"),
        "swarm": tr("Particle swarm"),
        "ants": tr("Ant colony"),
        "random": tr("Random"),
        "cosine": tr("Cosine"),
        "constant": tr("Constant"),
        "adaptive": tr("Adaptive"),
        "last": tr("Last"),
        "best": tr("Best"),
    }.get(value, value)


def title_of(name: str) -> str:
    others = {
        "preset": tr("Preset"),
        "force_in": tr("Forced in"),
        "force_out": tr("Forced out"),
        "cuts": tr("Manual cuts"),
    }
    return others.get(name) or translate(PARAMETERS[name].title)


def help_for(parameter: Parameter) -> str:
    text = translate(parameter.help)
    return (
        text
        if parameter.choices
        else tr("{help} Allowed: {allowed}.", help=text, allowed=parameter.allowed)
    )


class ParameterRows(QWidget):
    """A reset button marks each value that differs from the preset. Nothing is ever clamped."""

    explained = Signal(str)
    checked = Signal()

    def __init__(self, document: Document, names: Iterable[str]) -> None:
        super().__init__()
        self._document = document
        self.editors: dict[str, Choice | QLineEdit] = {}
        self.resets: dict[str, QWidget] = {}
        self.errors: dict[str, Message] = {}
        self._lines: dict[str, tuple[QWidget, ...]] = {}
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(4)
        grid.setColumnStretch(0, 1)
        grid.setColumnMinimumWidth(2, 22)
        for line, name in enumerate(names):
            parameter = PARAMETERS[name]
            editor = self.editors[name] = self._editor(parameter)
            title = label(f"{title_of(name)}  {parameter.symbol}".strip(), wrap=False)
            reset = self.resets[name] = button("↺", partial(self._reset, name), style="link")
            reset.setFixedWidth(22)
            reset.setAccessibleName(tr("Reset"))
            editor.setFixedWidth(132)
            editor.setAccessibleName(title_of(name))
            editor.setProperty("help", help_for(parameter))
            editor.installEventFilter(self)
            for at, widget in enumerate((title, editor, reset)):
                tip(widget, help_for(parameter))
                grid.addWidget(widget, line, at)
            self._lines[name] = title, editor
        document.settings_changed.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        settings, had_errors = self._document.settings, bool(self.errors)
        for name, editor in self.editors.items():
            value, usual = getattr(settings, name), getattr(PRESETS[settings.preset], name)
            if isinstance(editor, Choice):
                editor.select(value)
            elif name in self.errors or not (editor.hasFocus() and editor.isModified()):
                editor.setText("" if value is None else value_text(name, value))
                mark_wrong(editor, False)
            self.resets[name].setVisible(value != usual and not editor.isHidden())
            tip(
                self.resets[name],
                tr("Differs from the preset. Reset to {value}.", value=value_text(name, usual)),
            )
        self.errors.clear()
        if had_errors:
            self.checked.emit()

    def show_only(self, names: Iterable[str]) -> None:
        for name, widgets in self._lines.items():
            for widget in widgets:
                widget.setVisible(name in names)
            if name not in names:
                self.resets[name].hide()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FocusIn, QEvent.Type.Enter):
            self.explained.emit(watched.property("help"))
        return False

    def _editor(self, parameter: Parameter) -> Choice | QLineEdit:
        name = parameter.name
        if parameter.choices:
            choice = Choice({value: value_text(name, value) for value in parameter.choices})
            choice.activated.connect(lambda: self._set(name, choice.value))
            return choice
        field = QLineEdit(placeholderText=tr("auto") if parameter.may_be_automatic else "")
        field.textEdited.connect(
            lambda text: self._set(name, text or "auto" * parameter.may_be_automatic)
        )
        return field

    def _reset(self, name: str) -> None:
        editor = self.editors[name]
        if isinstance(editor, QLineEdit):
            editor.setModified(False)
        self._set(name, getattr(PRESETS[self._document.settings.preset], name))

    def _set(self, name: str, value: Any) -> None:
        self.errors.pop(name, None)
        try:
            self._document.set_settings(changed(self._document.settings, {name: value}))
        except Refusal as refusal:
            message = refusal.message
            self.errors[name] = Message(
                message.code, message.template, **message.values | {"name": title_of(name)}
            )
        if isinstance(editor := self.editors[name], QLineEdit):
            mark_wrong(editor, name in self.errors)
        self.checked.emit()
