"""Translation without Qt, so that a report's language need not be the window's."""

from collections.abc import Callable
from enum import Enum
from xml.etree import ElementTree

from psobp_engine.runtime.resources import TRANSLATIONS

CATALOGUE = TRANSLATIONS / "psobp_zh_CN.ts"


class Language(Enum):
    ENGLISH = "en"
    CHINESE = "zh"


def read_catalogue() -> dict[str, str]:
    """Each text's Chinese, which is empty if unfinished."""
    messages = ElementTree.parse(CATALOGUE).iter("message")
    return {each.findtext("source", ""): each.findtext("translation", "") for each in messages}


def translator(language: Language) -> Callable[[str], str]:
    """What `Message.render` takes. A template without a translation stays in English."""
    if language is Language.ENGLISH:
        return str
    catalogue = read_catalogue()
    return lambda template: catalogue.get(template) or template
