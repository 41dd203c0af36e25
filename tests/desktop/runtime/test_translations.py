"""How packaging/translations.py finds the texts to translate."""

import runpy
from pathlib import Path

import pytest

SCRIPT = runpy.run_path(str(Path(__file__).parents[3] / "packaging" / "translations.py"))
source_texts = SCRIPT["source_texts"]
HiddenTemplates = SCRIPT["HiddenTemplates"]


def write_source(root, file, *lines):
    path = root / file
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("\n".join(lines))


def test_the_source_hides_no_template_in_a_variable():
    assert source_texts()


def test_literals_in_calls_are_found(tmp_path):
    write_source(
        tmp_path,
        "psobp_desktop/page.py",
        'tr("Open")',
        'Message("code", "Because {why}", why=Refusal("code", "No rows"))',
        'setting("group", "Title", "Help")',
        'print("Never shown")',
    )
    assert source_texts(tmp_path) == ["Because {why}", "Help", "No rows", "Open", "Title"]


@pytest.mark.parametrize("call", ["tr(text)", 'Message("code", text)', 'Refusal("code", text)'])
def test_a_template_in_a_variable_is_refused_with_its_place(tmp_path, call):
    write_source(
        tmp_path, "psobp_desktop/page.py", "def title():", '    text = "Open"', f"    return {call}"
    )
    with pytest.raises(HiddenTemplates, match=r"psobp_desktop/page\.py:3: .* `text`"):
        source_texts(tmp_path)


def test_only_the_listed_function_of_a_file_may_pass_a_template_on(tmp_path):
    write_source(
        tmp_path,
        "psobp_desktop/runtime/language.py",
        'def tr(text): return Message("", text)',
        'def other(text): return Message("", text)',
    )
    with pytest.raises(HiddenTemplates) as caught:
        source_texts(tmp_path)
    (place,) = str(caught.value).splitlines()
    assert place.startswith("psobp_desktop/runtime/language.py:2:")


def test_another_messages_template_may_be_reused(tmp_path):
    write_source(tmp_path, "psobp_engine/notes.py", "Refusal(notice.code, notice.template)")
    assert source_texts(tmp_path) == []
