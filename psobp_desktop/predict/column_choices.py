"""Choose the table's column for each thing that a model asks."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFormLayout, QWidget

from psobp_desktop.runtime.language import say, tr
from psobp_desktop.widgets.basics import Choice, column, label, scrolled
from psobp_engine.model.batch_columns import ProposedColumns
from psobp_engine.model.checks import AGE_TITLE
from psobp_engine.model.model import Model


class ColumnChoices(QWidget):
    changed = Signal()

    def __init__(self, model: Model) -> None:
        super().__init__()
        self.columns: dict[str, Choice] = {}
        self.age = Choice(letters=10)
        form = QFormLayout()
        for attribute in model.attributes:
            if attribute not in model.history:
                self.columns[attribute.name] = Choice(letters=10)
                self._add(form, say(attribute.title), self.columns[attribute.name])
        if model.exam_age is None:  # or else the age is one of the attributes
            self._add(form, say(AGE_TITLE), self.age)
        self.setLayout(column(scrolled(form)))
        self.setFixedWidth(280)

    def propose(self, proposed: ProposedColumns) -> None:
        names = {name: name for name in proposed.offered}
        for name, choice in self.columns.items():
            if_unchosen = tr("Computed") if name in proposed.computed else tr("Choose…")
            choice.offer({None: if_unchosen} | names)
            choice.select(proposed.matched.get(name))
        self.age.offer({None: tr("None")} | names)
        self.age.select(proposed.current_age)

    def mapping(self) -> dict[str, str]:
        """The chosen column of each attribute that has one."""
        return {name: choice.value for name, choice in self.columns.items() if choice.value}

    def _add(self, form: QFormLayout, title: str, choice: Choice) -> None:
        form.addRow(label(title), choice)
        choice.setAccessibleName(title)
        choice.activated.connect(self.changed)
