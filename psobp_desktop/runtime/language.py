"""Translation. Every text in the window passes through `tr`, and every engine message `say`."""

from typing import Any

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from psobp_desktop.runtime.resources import TRANSLATIONS
from psobp_engine.runtime.messages import Message

CONTEXT = "psobp"
LANGUAGES = {"en": "English", "zh_CN": "简体中文"}

_installed: list[QTranslator] = []


def translate(text: str) -> str:
    return QCoreApplication.translate(CONTEXT, text)


def tr(text: str, /, **values: Any) -> str:
    return say(Message("", text, **values))


def say(message: Message | str) -> str:
    return message if isinstance(message, str) else message.render(translate)


def use_language(code: str) -> None:
    """An empty code follows the system."""
    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    if not (code or QLocale.system().uiLanguages()[0]).startswith("zh"):
        return
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for name, folder in (("qtbase_zh_CN", qt_folder), ("psobp_zh_CN", str(TRANSLATIONS))):
        translator = QTranslator()
        if translator.load(name, folder):
            QCoreApplication.installTranslator(translator)
            _installed.append(translator)
