import pytest
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QApplication

from psobp_desktop.widgets import theme


@pytest.mark.parametrize("widget_class", ["QAbstractItemView", "QMenu", "QMessageBox"])
def test_no_widget_keeps_a_small_font_of_the_system(app, widget_class):
    QApplication.setFont(QFont("Tahoma", 8), widget_class)  # as Windows does
    theme.apply("")
    font = QApplication.font(widget_class)
    assert font.pointSizeF() == QApplication.font().pointSizeF()
    assert theme.CHINESE_FONT in font.families()
