"""Where the analyst gives levels the names that a clinician will choose from."""

from PySide6.QtWidgets import QFormLayout, QLineEdit, QWidget

from psobp_desktop.runtime.language import say, tr
from psobp_desktop.widgets.basics import Grow, column, label, scrolled
from psobp_engine.model.attribute import Attribute
from psobp_engine.runtime.messages import Refusal


class LevelTitlesEditor(QWidget):
    def __init__(self, attributes: list[Attribute]) -> None:
        super().__init__()
        self.fields = {attribute.name: _fields(attribute) for attribute in attributes}
        form = QFormLayout()
        form.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapLongRows)
        for attribute in attributes:
            form.addRow(label(say(attribute.title), "heading"))
            for level, field in self.fields[attribute.name].items():
                form.addRow(label(level, wrap=False), field)
        hint = tr("The form and the sheet show these names. Tables keep their own values.")
        self.setLayout(column(label(hint, "muted"), Grow(scrolled(form))))

    def titled(self, attribute: Attribute) -> Attribute:
        """The attribute with the names that were typed for its levels."""
        fields = self.fields.get(attribute.name)
        if fields is None:
            return attribute
        typed = {level: field.text().strip() for level, field in fields.items()}
        titles = tuple((level, title) for level, title in typed.items() if title)
        shown = [typed[level] or field.placeholderText() for level, field in fields.items()]
        for _, title in titles:
            if shown.count(title) > 1:
                raise Refusal(
                    "same_level_title",
                    "Two choices of {column} are called “{name}”. Give each its own name.",
                    column=attribute.title,
                    name=title,
                )
        return attribute.but(level_titles=titles)


def _fields(attribute: Attribute) -> dict[str, QLineEdit]:
    """A field for each level. While it is blank, it shows the name that the level has anyway."""
    given = dict(attribute.level_titles)
    fields = {}
    for level, usual_title in attribute.but(level_titles=()).options.items():
        field = QLineEdit(given.get(level, ""), placeholderText=say(usual_title))
        field.setAccessibleName(f"{say(attribute.title)}: {level}")
        fields[level] = field
    return fields
