"""A field under its title, as in the bar above the table."""

from PySide6.QtWidgets import QWidget

from psobp_desktop.widgets.basics import column, holder, label


def titled(title: str, field: QWidget) -> QWidget:
    field.setAccessibleName(title)
    return holder(column(label(title, "muted", wrap=False), field, spacing=2))
