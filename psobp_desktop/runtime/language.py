"""Translation. Every text in the window passes through `tr`, and every engine message `say`."""

from typing import Any

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from psobp_engine.runtime.messages import Message
from psobp_engine.runtime.resources import TRANSLATIONS

CONTEXT = "psobp"
LANGUAGES = {"en": "English", "zh_CN": "简体中文"}

_installed: list[QTranslator] = []


def translate(text: str) -> str:
    """Look a template up, without filling it in."""
    return QCoreApplication.translate(CONTEXT, text)


def tr(text: str, /, **values: Any) -> str:
    """Translate a template and fill it in. It must be a literal, for the catalogue to find it."""
    return say(Message("", text, **values))


def say(message: Message | str) -> str:
    """A message in the present language. A string is taken as translated already."""
    return message if isinstance(message, str) else message.render(translate)


def use_language(code: str) -> None:
    """An empty code follows the system."""
    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    language = code or QLocale.system().uiLanguages()[0]
    if language.startswith("zh"):
        _install("qtbase_zh_CN", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
        _install("psobp_zh_CN", str(TRANSLATIONS))


def is_chinese() -> bool:
    """Chinese is the only language that needs a catalogue."""
    return bool(_installed)


def _install(catalogue: str, folder: str) -> None:
    translator = QTranslator()
    if translator.load(catalogue, folder):
        QCoreApplication.installTranslator(translator)
        _installed.append(translator)
