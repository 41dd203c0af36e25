"""Where one of a patient's values is entered: a list to choose from, or a line for a number."""

from collections.abc import Mapping

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLineEdit, QPushButton, QWidget

from psobp_desktop.runtime.language import say, tr
from psobp_desktop.widgets.basics import Choice, button, row, tip
from psobp_engine.model.attribute import Attribute
from psobp_engine.runtime.messages import Message

Options = Mapping[str, Message | str]  # each entry, with its title
UNKNOWN = "?"  # the engine reads it as a missing value
_LONGEST_ENTRY = 40  # characters; ample for a number with its unit


class Field(QWidget):
    """Its text is empty until the user has given a value, or said that it is unknown."""

    changed = Signal()

    def __init__(self, options: Options | None = None, may_be_unknown: bool = True) -> None:
        """A field without `options` takes a number."""
        super().__init__()
        self.editor: Choice | QLineEdit
        if options:
            self.editor = _choice(options, may_be_unknown)
            self.editor.currentIndexChanged.connect(self.changed)
        else:
            self.editor = QLineEdit(maxLength=_LONGEST_ENTRY)
            self.editor.textChanged.connect(self.changed)
        layout = row(self.editor, spacing=4)
        if may_be_unknown and not options:
            layout.addWidget(self._unknown_link())
        self.setLayout(layout)
        self.setFocusProxy(self.editor)

    def text(self) -> str:
        if isinstance(self.editor, Choice):
            return self.editor.value or ""
        return self.editor.text().strip()

    def shown_text(self) -> str:
        """The entry as a person would read it out."""
        if isinstance(self.editor, Choice):
            return self.editor.currentText()
        return tr("Unknown") if self.text() == UNKNOWN else self.text()

    def set_text(self, text: str) -> None:
        if isinstance(self.editor, Choice):
            self.editor.select(text)
        else:
            self.editor.setText(text)

    def _unknown_link(self) -> QPushButton:
        link = button(tr("Unknown"), lambda: self.set_text(UNKNOWN), style="link")
        link.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # Tab goes straight to the next field
        tip(link, tr("Or type ? in the field."))
        return link


def field_title(attribute: Attribute) -> str:
    """The attribute's title with its unit, such as "Weight, kg"."""
    title = say(attribute.title)
    unit = attribute.setup.unit
    if not unit:
        return title
    if unit == "years":  # the other units are symbols, which need no translation
        unit = tr("years")
    return f"{title}, {unit}"


def _choice(options: Options, may_be_unknown: bool) -> Choice:
    titles = {entry: say(title) for entry, title in options.items()}
    if may_be_unknown:
        titles[UNKNOWN] = tr("Unknown")
    choice = Choice(titles)
    choice.setPlaceholderText(tr("Choose…"))
    choice.select(None)
    return choice
