"""Bring the Chinese catalogue up to date with the source, and compile it.

Run this after changing any text, fill in the unfinished entries of the .ts file (by hand or in Qt
Linguist), and run it again. `pyside6-lupdate` cannot see the engine's messages or settings.
"""

import ast
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

from psobp_desktop.runtime.language import CONTEXT
from psobp_desktop.runtime.resources import TRANSLATIONS

ROOT = Path(__file__).parents[1]
CATALOGUE = TRANSLATIONS / "psobp_zh_CN.ts"
# The arguments of each call that are shown to people.
SHOWN = {"tr": (0,), "Message": (1,), "Refusal": (1,), "setting": (1, 2), "Concept": (2,)}


def source_texts() -> list[str]:
    paths = sorted(path for package in ROOT.glob("psobp_*") for path in package.rglob("*.py"))
    trees = (ast.parse(path.read_bytes()) for path in paths if path.parent.name != "cli")
    return sorted({text for tree in trees for text in _texts(tree) if text})


def _texts(tree: ast.AST) -> Iterator[str]:
    for node in ast.walk(tree):
        found: list[ast.expr] = []
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
            found = [node.args[at] for at in SHOWN.get(node.func.id, ()) if at < len(node.args)]
        for each in found:
            if isinstance(each, ast.Constant) and isinstance(each.value, str):
                yield each.value


def read_catalogue() -> dict[str, str]:
    messages = ElementTree.parse(CATALOGUE).iter("message")
    return {each.findtext("source", ""): each.findtext("translation", "") for each in messages}


def write_catalogue(known: dict[str, str]) -> list[str]:
    """Returns the texts that have no translation yet."""
    root = ElementTree.Element("TS", version="2.1", language="zh_CN")
    context, texts = ElementTree.SubElement(root, "context"), source_texts()
    ElementTree.SubElement(context, "name").text = CONTEXT
    for text in texts:
        message = ElementTree.SubElement(context, "message")
        ElementTree.SubElement(message, "source").text = text
        state = {} if known.get(text) else {"type": "unfinished"}
        ElementTree.SubElement(message, "translation", state).text = known.get(text)
    ElementTree.indent(root)
    CATALOGUE.write_bytes(ElementTree.tostring(root, "utf-8", xml_declaration=True) + b"\n")
    subprocess.run(
        [Path(sys.executable).parent / "pyside6-lrelease", "-silent", CATALOGUE], check=True
    )
    return [text for text in texts if not known.get(text)]


if __name__ == "__main__":
    for unfinished in write_catalogue(read_catalogue()):
        print("unfinished:", unfinished)
