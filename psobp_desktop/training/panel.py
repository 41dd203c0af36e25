"""The parameter panel: a preset, a few basics, and the rest folded."""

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
    styled,
)
from psobp_desktop.widgets.parameters import ParameterRows, value_text
from psobp_engine.runtime.messages import Refusal
from psobp_engine.settings.parameters import PARAMETERS, swarm_is_stable
from psobp_engine.settings.settings import PRESETS, Settings
from psobp_engine.storage.settings_file import load_settings, save_settings

_BASICS = ("hidden", "particles", "iterations", "epochs", "learning_rate", "momentum")
_KEPT_ACROSS_PRESETS = {"force_in", "force_out", "cuts"}  # they are about this table's attributes
_HELP_LINES = 3  # kept free, so that the panel does not jump as the help changes
_ROWS_SHARE = 100  # of the spare height, against 1 for the gap at the bottom


class SettingsPanel(QWidget):
    checked = Signal()  # `error` is up to date

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self.preset = Choice({name: value_text("preset", name) for name in PRESETS})
        self.preset.activated.connect(self._apply_preset)
        self.groups: dict[str, ParameterRows] = {}
        self.folds: dict[str, QPushButton] = {}
        self.stability = label()
        self.error = label(style="wrong")
        self.help = label(style="muted")
        self.help.setMinimumHeight(_HELP_LINES * self.fontMetrics().lineSpacing() + 4)
        title = label(tr("Preset"), "heading", wrap=False)
        self.setLayout(
            column(
                row(title, Grow(self.preset), self._menu_button()),
                Grow(scrolled(self._lay_out_groups()), _ROWS_SHARE),
                self.stability,
                self.error,
                self.help,
                STRETCH,
                spacing=6,
            )
        )
        for rows in self.groups.values():
            rows.explained.connect(self.help.setText)
            rows.checked.connect(self._refresh)
        document.settings_changed.connect(self._refresh)
        self._refresh()

    def _menu_button(self) -> QPushButton:
        menu = QMenu(self)
        action(menu, tr("Reset all to the preset"), self._apply_preset)
        action(menu, tr("Save settings…"), self._save)
        action(menu, tr("Load settings…"), self._load)
        more = button("…")
        more.setMenu(menu)
        more.setAccessibleName(tr("Settings"))
        return more

    def _lay_out_groups(self) -> QLayout:
        """Fill `groups` and `folds`, and stack them."""
        self.groups["basics"] = ParameterRows(self._document, _BASICS)
        body = column(self.groups["basics"], spacing=4)
        titles = {
            "swarm": tr("Swarm"),
            "network": tr("Network"),
            "bp": tr("Backpropagation"),
            "validation": tr("Validation"),
        }
        for group, title in titles.items():
            rows = ParameterRows(self._document, _folded_names(group))
            fold = _fold_button(title, rows)
            self.groups[group] = rows
            self.folds[group] = fold
            body.addWidget(fold)
            body.addWidget(rows)
            rows.hide()
        body.addStretch()
        return body

    def _refresh(self) -> None:
        settings = self._document.settings
        self.preset.select(settings.preset)
        self._show_stability(settings)
        errors = [say(error) for rows in self.groups.values() for error in rows.errors.values()]
        self.error.setText("\n".join(errors))
        self.error.setVisible(bool(errors))
        self.checked.emit()

    def _show_stability(self, settings: Settings) -> None:
        note = self.stability
        if swarm_is_stable(settings):
            note.setText("✓ " + tr("The swarm is stable."))
            styled(note, "muted")
        else:
            note.setText("! " + tr("The swarm is unstable: lower the inertia or the pulls."))
            styled(note, "caution")
        note.style().polish(note)  # the style sheet does not notice a changed name
        note.setVisible(settings.search == "swarm")

    def _apply_preset(self) -> None:
        kept = self._document.settings.model_dump(include=_KEPT_ACROSS_PRESETS)
        self._document.set_settings(PRESETS[self.preset.value].but(**kept))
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


def _folded_names(group: str) -> list[str]:
    names = [name for name, parameter in PARAMETERS.items() if parameter.group == group]
    return [name for name in names if name not in _BASICS]


def _fold_button(title: str, contents: QWidget) -> QPushButton:
    """A link that shows and hides `contents`."""
    fold = button(f"▸ {title}", style="link")
    fold.setCheckable(True)

    def turn_arrow(is_open: bool) -> None:
        fold.setText(f"▾ {title}" if is_open else f"▸ {title}")

    fold.toggled.connect(contents.setVisible)
    fold.toggled.connect(turn_arrow)
    return fold
