"""Where one of a patient's values is entered: a list to choose from, or a line for a number."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QPushButton, QWidget

from psobp_desktop.runtime.language import say, tr
from psobp_desktop.widgets.basics import Choice, Grow, button, row, tip
from psobp_engine.model.attribute import Attribute
from psobp_engine.runtime.messages import Message
from psobp_engine.tables.cells import fold
from psobp_engine.tables.values.numbers import take_cell_apart

Options = Mapping[str, Message | str]  # each entry, with its title
UNKNOWN = "?"  # the engine reads it as a missing value
_LONGEST_ENTRY = 40  # characters; ample for a number with its unit
_EDITOR_PADDING = 18  # pixels of a line's width that hold no text
_UNIT_PADDING = 32  # pixels for a list's arrow and margins


class Field(QWidget):
    """Its text is empty until the user has given a value, or said that it is unknown."""

    changed = Signal()

    def __init__(
        self, options: Options | None = None, may_be_unknown: bool = True, units: Sequence[str] = ()
    ) -> None:
        """A field without `options` takes a number, in the first of `units` or a chosen one."""
        super().__init__()
        self.editor: Choice | QLineEdit
        self.unit: Choice | None = None
        self.unknown: QPushButton | None = None
        self._hints: Sequence[str] = ()
        if options:
            self.editor = _choice(options, may_be_unknown)
            self.editor.currentIndexChanged.connect(self.changed)
        else:
            self.editor = QLineEdit(maxLength=_LONGEST_ENTRY)
            self.editor.textChanged.connect(self._typed)
        layout = row(Grow(self.editor), spacing=4)
        if len(units) > 1:
            self.unit = _unit_choice(units)
            self.unit.currentIndexChanged.connect(self.changed)
            layout.addWidget(self.unit)
        if may_be_unknown and not options:
            self.unknown = button(tr("Unknown"), lambda: self.set_text(UNKNOWN), style="link")
            tip(self.unknown, tr("Or type ? in the field."))
            layout.addWidget(self.unknown)
        self.setLayout(layout)
        self.setFocusProxy(self.editor)
        self.editor.installEventFilter(self)

    def text(self) -> str:
        """A number comes with the unit that is chosen, unless that is the first or one is typed."""
        if isinstance(self.editor, Choice):
            return self.editor.value or ""
        text = self.editor.text().strip()
        if self.unit and self.unit.currentIndex() > 0:
            written = take_cell_apart(fold(text))
            if written and not written.unit:
                return f"{text} {self.unit.value}"
        return text

    def shown_text(self) -> str:
        """The entry as a person would read it out."""
        if isinstance(self.editor, Choice):
            return self.editor.currentText()
        return tr("Unknown") if fold(self.text()) == UNKNOWN else self.text()

    def set_text(self, text: str) -> None:
        """The first unit is chosen again, so that one patient's never carries over to the next."""
        if isinstance(self.editor, Choice):
            self.editor.select(text)
            return
        if self.unit:
            self.unit.setCurrentIndex(0)
        self.editor.setText(text)

    def describe(self, title: str, hints: Sequence[str]) -> None:
        """Name each part for a screen reader. Of `hints`, the first that fits is shown."""
        self.editor.setAccessibleName(title)
        if self.unit:
            self.unit.setAccessibleName(tr("{title}: unit", title=title))
        if self.unknown:
            self.unknown.setAccessibleName(tr("{title}: unknown", title=title))
        if hints and isinstance(self.editor, QLineEdit):
            self._hints = hints
            tip(self.editor, hints[0])
            self._show_hint(self.editor)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and isinstance(watched, QLineEdit):
            self._show_hint(watched)
        if event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent):
            return self._takes_key(event)
        return False

    def _takes_key(self, event: QKeyEvent) -> bool:
        if isinstance(self.editor, Choice) and fold(event.text()) == UNKNOWN:
            self.editor.select(UNKNOWN)
            return True
        has_alt = event.modifiers() & Qt.KeyboardModifier.AltModifier
        if self.unit and has_alt and event.key() == Qt.Key.Key_Down:
            self.unit.showPopup()
            return True
        return False

    def _show_hint(self, editor: QLineEdit) -> None:
        room = editor.width() - _EDITOR_PADDING
        width_of = editor.fontMetrics().horizontalAdvance
        editor.setPlaceholderText(
            next((each for each in self._hints if width_of(each) <= room), "")
        )

    def _typed(self, text: str) -> None:
        """Once there is an entry, Tab goes straight to the next field."""
        policy = Qt.FocusPolicy.NoFocus if text else Qt.FocusPolicy.StrongFocus
        for part in (self.unit, self.unknown):
            if part:
                part.setFocusPolicy(policy)
        self.changed.emit()


def field_title(attribute: Attribute) -> str:
    """The attribute's title with its unit, such as "Weight, kg"."""
    return with_unit(say(attribute.title), attribute.unit)


def with_unit(title: str, unit: str) -> str:
    if not unit:
        return title
    if unit == "years":  # the other units are symbols, which need no translation
        unit = tr("years")
    return tr("{title}, {unit}", title=title, unit=unit)


def _unit_choice(units: Sequence[str]) -> Choice:
    choice = Choice({unit: unit for unit in units}, letters=1)
    widest = max(choice.fontMetrics().horizontalAdvance(unit) for unit in units)
    choice.setFixedWidth(widest + _UNIT_PADDING)
    tip(choice, tr("Or type the unit after the number, or press Alt+Down in the field."))
    return choice


def _choice(options: Options, may_be_unknown: bool) -> Choice:
    titles = {entry: say(title) for entry, title in options.items()}
    if may_be_unknown:
        titles[UNKNOWN] = tr("Unknown")
    choice = Choice(titles)
    choice.setPlaceholderText(tr("Choose…"))
    choice.select(None)
    return choice
