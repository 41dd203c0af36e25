"""The parameter panel: a preset, a few basics, and the rest folded."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QWidget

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
from psobp_desktop.widgets.parameters import ParameterRows, value_text
from psobp_engine.runtime.messages import Refusal
from psobp_engine.settings.parameters import PARAMETERS, swarm_is_stable
from psobp_engine.settings.settings import PRESETS
from psobp_engine.storage.settings_file import load_settings, save_settings

_BASICS = ("hidden", "particles", "iterations", "epochs", "learning_rate", "momentum")


class Panel(QWidget):
    checked = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self.preset = Choice({name: value_text("preset", name) for name in PRESETS})
        self.preset.activated.connect(self._choose_preset)
        more, menu = button("…"), QMenu(self)
        more.setMenu(menu)
        more.setAccessibleName(tr("Settings"))
        action(menu, tr("Reset all to the preset"), self._choose_preset)
        action(menu, tr("Save settings…"), self._save)
        action(menu, tr("Load settings…"), self._load)
        self.groups = {"basics": ParameterRows(document, _BASICS)}
        self.folds, body = {}, column(self.groups["basics"], spacing=4)
        for group, title in (
            ("swarm", tr("Swarm")),
            ("network", tr("Network")),
            ("bp", tr("Backpropagation")),
            ("validation", tr("Validation")),
        ):
            names = [
                name for name, p in PARAMETERS.items() if p.group == group and name not in _BASICS
            ]
            rows = self.groups[group] = ParameterRows(document, names)
            fold = self.folds[group] = button(f"▸ {title}", style="link")
            fold.setCheckable(True)
            fold.toggled.connect(rows.setVisible)
            fold.toggled.connect(
                lambda shown, fold=fold: fold.setText("▸▾"[shown] + fold.text()[1:])
            )
            body.addWidget(fold)
            body.addWidget(rows)
            rows.hide()
        body.addStretch()
        self.stability, self.help, self.error = label(), label(style="muted"), label(style="wrong")
        self.help.setMinimumHeight(3 * self.fontMetrics().lineSpacing() + 4)
        heading = row(label(tr("Preset"), "heading", wrap=False), Grow(self.preset), more)
        self.setLayout(
            column(
                heading,
                Grow(scrolled(body), 100),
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

    def _refresh(self) -> None:
        settings = self._document.settings
        self.preset.select(settings.preset)
        stable = swarm_is_stable(settings)
        self.stability.setText(
            "✓ " + tr("The swarm is stable.")
            if stable
            else "! " + tr("The swarm is unstable: lower the inertia or the pulls.")
        )
        self.stability.setObjectName("muted" if stable else "caution")
        self.stability.style().polish(self.stability)
        self.stability.setVisible(settings.search == "swarm")
        self.error.setText(
            "\n".join(say(error) for rows in self.groups.values() for error in rows.errors.values())
        )
        self.error.setVisible(bool(self.error.text()))
        self.checked.emit()

    def _choose_preset(self) -> None:
        kept = self._document.settings.model_dump(include={"force_in", "force_out", "cuts"})
        self._document.set_settings(PRESETS[self.preset.value].but(**kept))
        for rows in self.groups.values():
            rows.refresh()

    def _save(self) -> None:
        settings = self._document.settings
        if path := dialogs.ask_save(
            self, tr("Save settings…"), "settings", {".json": tr("Settings")}
        ):
            self._document.write(path, lambda _: save_settings(settings, path))

    def _load(self) -> None:
        if path := dialogs.ask_open(self, tr("Load settings…")):
            try:
                self._document.set_settings(load_settings(path))
            except Refusal as refusal:
                self._document.refuse(refusal.message)
