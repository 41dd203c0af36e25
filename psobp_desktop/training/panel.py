"""The parameter panel: a preset, the main parameters on sliders, and the rest folded."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout, QMenu, QPushButton, QWidget

from psobp_desktop.document.document import Document
from psobp_desktop.runtime.language import say, tr
from psobp_desktop.widgets import dialogs
from psobp_desktop.widgets.basics import (
    STRETCH,
    Choice,
    Grow,
    action,
    button,
    column,
    label,
    row,
    scrolled,
)
from psobp_desktop.widgets.icons import icon
from psobp_desktop.widgets.lazy_page import LazyPage
from psobp_desktop.widgets.parameters import ParameterRows, value_text
from psobp_engine.runtime.messages import Refusal
from psobp_engine.settings.parameters import PARAMETERS, swarm_is_stable
from psobp_engine.settings.presets import edited_parameters, under_preset
from psobp_engine.settings.settings import PRESETS, Settings
from psobp_engine.storage.settings_file import load_settings, save_settings

_BASICS = (
    "hidden",
    "particles",
    "iterations",
    "inertia",
    "k1",
    "k2",
    "epochs",
    "learning_rate",
    "momentum",
)
_EDITED = "edited"  # in the list of presets, the entry for settings that differ from theirs
_HELP_LINES = 3  # kept free, so that the panel does not jump as the help changes
_SCROLL_BAR_GAP = 4  # pixels
_ROWS_SHARE = 100  # of the spare height, against 1 for the gap at the bottom


class SettingsPanel(QWidget):
    checked = Signal()  # `error` is up to date

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._carried: dict[str, Any] = {}  # what the last change of preset kept
        self.preset = Choice()
        self.preset.setAccessibleName(tr("Preset"))
        self.preset.activated.connect(self._choose_preset)
        self.groups: dict[str, ParameterRows] = {}  # a folded one is built when first opened
        self.folds: dict[str, QPushButton] = {}
        self.stability = label(style="caution")
        self.error = label(style="wrong")
        self.help = label(style="muted")
        self.help.setMinimumHeight(_HELP_LINES * self.fontMetrics().lineSpacing() + 4)
        title = label(tr("Preset"), "heading", wrap=False)
        self.setLayout(
            column(
                row(title, Grow(self.preset), self._menu_button(), spacing=4),
                Grow(scrolled(self._lay_out_groups()), _ROWS_SHARE),
                self.stability,
                self.error,
                self.help,
                STRETCH,
                spacing=6,
            )
        )
        document.settings_changed.connect(self._refresh)
        self._refresh()

    def _menu_button(self) -> QPushButton:
        menu = QMenu(self)
        action(menu, tr("Reset all to the preset"), self._reset_all)
        action(menu, tr("Save settings…"), self._save)
        action(menu, tr("Load settings…"), self._load)
        more = button("…", style="link")
        more.setMenu(menu)
        more.setAccessibleName(tr("Settings"))
        return more

    def _lay_out_groups(self) -> QLayout:
        """The basics, over the folded groups."""
        body = column(self._build_group("basics", _BASICS), spacing=4)
        titles = {
            "swarm": tr("Swarm"),
            "network": tr("Network"),
            "bp": tr("Backpropagation"),
            "validation": tr("Validation"),
        }
        for group, title in titles.items():
            rows = LazyPage(partial(self._build_group, group, _folded_names(group)))
            fold = _fold_button(title, rows)
            self.folds[group] = fold
            body.addWidget(fold)
            body.addWidget(rows)
            rows.hide()
        body.addStretch()
        body.setContentsMargins(0, 0, _SCROLL_BAR_GAP, 0)
        return body

    def _build_group(self, group: str, names: Sequence[str]) -> ParameterRows:
        rows = ParameterRows(self._document, names)
        rows.explained.connect(self.help.setText)
        rows.checked.connect(self._refresh)
        self.groups[group] = rows
        return rows

    def _refresh(self) -> None:
        settings = self._document.settings
        self._show_preset(settings)
        self._show_stability(settings)
        errors = [say(error) for rows in self.groups.values() for error in rows.errors.values()]
        self.error.setText("\n".join(errors))
        self.error.setVisible(bool(errors))
        self.checked.emit()

    def _show_preset(self, settings: Settings) -> None:
        options: dict[str, str] = {name: value_text("preset", name) for name in PRESETS}
        is_edited = bool(edited_parameters(settings))
        if is_edited:
            options[_EDITED] = tr("{preset}, edited", preset=options[settings.preset])
        self.preset.offer(options)
        self.preset.select(_EDITED if is_edited else settings.preset)

    def _show_stability(self, settings: Settings) -> None:
        is_unstable = settings.search == "swarm" and not swarm_is_stable(settings)
        warning = tr("The swarm is unstable: lower the inertia or the pulls.")
        self.stability.setText(warning if is_unstable else "")
        self.stability.setVisible(is_unstable)

    def _choose_preset(self) -> None:
        if self.preset.value == _EDITED:
            return
        settings = self._document.settings
        self._carried = self._reduction_choices(settings)
        self._apply(under_preset(settings, self.preset.value, keeping=self._carried))

    def _reduction_choices(self, settings: Settings) -> dict[str, Any]:
        """What the user chose in the Reduction step, even if the present preset agrees with it."""
        edited = edited_parameters(settings)
        return {
            name: getattr(settings, name)
            for name in _names_in("reduction")
            if name in edited or self._carried.get(name) == getattr(settings, name)
        }

    def _reset_all(self) -> None:
        settings = self._document.settings
        self._carried = {}
        self._apply(under_preset(settings, settings.preset))

    def _apply(self, settings: Settings) -> None:
        self._document.set_settings(settings)
        self._refresh()
        for rows in self.groups.values():
            rows.refresh()

    def _save(self) -> None:
        settings = self._document.settings
        kinds = {".json": tr("Settings")}
        if path := dialogs.ask_save(self, tr("Save settings…"), "settings", kinds):
            self._document.write(path, lambda _: save_settings(settings, path))

    def _load(self) -> None:
        if path := dialogs.ask_open(self, tr("Load settings…")):
            try:
                self._document.set_settings(load_settings(path))
            except Refusal as refusal:
                self._document.refuse(refusal.message)


def _names_in(group: str) -> list[str]:
    return [name for name, parameter in PARAMETERS.items() if parameter.group == group]


def _folded_names(group: str) -> list[str]:
    return [name for name in _names_in(group) if name not in _BASICS]


def _fold_button(title: str, contents: QWidget) -> QPushButton:
    """A link that shows and hides `contents`."""
    fold = button(title, style="link")
    fold.setIcon(icon("chevron-right"))
    fold.setCheckable(True)

    def turn_arrow(is_open: bool) -> None:
        fold.setIcon(icon("chevron-down" if is_open else "chevron-right"))

    fold.toggled.connect(contents.setVisible)
    fold.toggled.connect(turn_arrow)
    return fold
