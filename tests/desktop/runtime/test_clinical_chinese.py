"""What a clinician reads in Chinese is free of the analyst's jargon."""

import ast
import runpy
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]
TOOL = runpy.run_path(str(ROOT / "packaging" / "translations.py"))
CLINICIANS_SOURCES = [
    *ROOT.glob("psobp_desktop/predict/**/*.py"),
    *ROOT.glob("psobp_engine/model/**/*.py"),
    ROOT / "psobp_engine" / "cohort" / "study.py",
]
JARGON = ["留出", "属性", "skill", "预测能力", "学习"]


@pytest.fixture(scope="module")
def clinicians_texts():
    catalogue = TOOL["read_catalogue"]()
    return [
        catalogue[node.value]
        for path in CLINICIANS_SOURCES
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Constant) and node.value in catalogue
    ]


def test_the_clinicians_texts_are_found(clinicians_texts):
    assert "未考虑死亡等竞争风险。" in clinicians_texts


@pytest.mark.parametrize("word", JARGON)
def test_no_text_for_a_clinician_holds_jargon(clinicians_texts, word):
    assert [text for text in clinicians_texts if word in text] == []


@pytest.mark.parametrize("word", JARGON)
def test_the_clinicians_guide_holds_no_jargon(word):
    assert word not in (ROOT / "docs" / "zh-CN" / "clinician.md").read_text("utf-8")
