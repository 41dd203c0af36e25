"""F1 opens the guide to the present screen, in the window's language."""

from pathlib import Path

import pytest
from PySide6.QtCore import QUrl
from PySide6.QtGui import QTextDocument

from psobp_desktop.runtime.preferences import remember
from psobp_desktop.runtime.resources import MANUAL
from psobp_desktop.shell.manual import Manual


def use_chinese(app):
    remember("language", "zh_CN")
    app.window.restyle()


def page_of(manual):
    return Path(manual.browser.source().toLocalFile()).relative_to(MANUAL / "docs").as_posix()


def test_the_start_page_opens_the_contents(app):
    app.menu("Manual")
    assert page_of(app.window.findChild(Manual)) == "README.md"


def test_in_chinese_the_start_page_opens_the_chinese_contents(app):
    use_chinese(app)
    assert page_of(Manual(app.window)) == "zh-CN/README.md"


def test_the_form_opens_the_clinicians_guide(trained):
    use_chinese(trained)
    trained.step("predict")
    assert page_of(Manual(trained.window)) == "zh-CN/clinician.md"


def test_another_step_opens_the_analysts_guide_even_after_the_form(trained):
    trained.step("predict")
    trained.step("data")
    assert page_of(Manual(trained.window)) == "analyst.md"


@pytest.fixture
def chinese_guide(app):
    use_chinese(app)
    manual = Manual(app.window)
    manual.browser.setSource(QUrl("analyst.md"))
    return manual


def test_contents_leads_from_a_guide_to_the_contents(chinese_guide):
    chinese_guide.show_contents()
    assert page_of(chinese_guide) == "zh-CN/README.md"


def test_a_chinese_guide_finds_its_pictures(chinese_guide):
    picture = QUrl("../images/data-zh.png")
    assert chinese_guide.browser.loadResource(QTextDocument.ResourceType.ImageResource, picture)
