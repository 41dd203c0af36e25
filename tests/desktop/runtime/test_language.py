import re
import runpy
from pathlib import Path
from string import Formatter

from PySide6.QtGui import QFont, QFontMetrics
from PySide6.QtWidgets import QLabel

from psobp_desktop.document.step_name import StepName
from psobp_desktop.runtime import language
from psobp_desktop.runtime.preferences import remember
from psobp_desktop.shell.probes import fill_in
from psobp_desktop.widgets.theme import CHINESE_FONT

TOOL = runpy.run_path(str(Path(__file__).parents[3] / "packaging" / "translations.py"))


def fields(template):
    """The values that a template shows. A choice of plural is left out: Chinese has none."""
    return {
        (name, spec) for _, name, spec, _ in Formatter().parse(template) if name and "|" not in spec
    }


def test_every_text_has_a_compiled_translation_with_the_same_values(app):
    """After changing a text, run packaging/translations.py."""
    catalogue = TOOL["read_catalogue"]()
    assert list(catalogue) == TOOL["source_texts"]()
    language.use_language("zh_CN")
    for source, chinese in catalogue.items():
        assert chinese, source
        assert language.translate(source) == chinese
        assert fields(chinese) == fields(source), source


def test_the_bundled_font_has_every_chinese_character(app):
    font = QFont(CHINESE_FONT)
    font.setStyleStrategy(QFont.StyleStrategy.NoFontMerging)
    chinese = "".join(TOOL["read_catalogue"]().values())
    letters = set(re.findall("[\u3000-\uffff]", chinese))
    metrics = QFontMetrics(font)
    missing = [letter for letter in letters if not metrics.inFontUcs4(ord(letter))]
    assert missing == []


def test_switching_language_keeps_the_work_and_leaves_no_english_sentence(trained):
    trained.set(epochs=3, folds=2)
    trained.step("data").grid.leave_out(True)
    document = trained.document
    remember("language", "zh_CN")
    trained.window.restyle()
    assert trained.document == document
    assert document.undo.count() == 1
    for name in StepName:
        trained.step(name)
    fill_in(trained.step("predict").page)
    texts = [label.text() for label in trained.window.findChildren(QLabel)]
    english = [text for text in texts if re.search("[a-z]+ [a-z]+ [a-z]+", text)]
    assert english == []
