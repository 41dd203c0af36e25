"""Bring the Chinese catalogue up to date with the source, and compile it.

Run this after changing any text, fill in the unfinished entries of the .ts file (by hand or in Qt
Linguist), and run it again. `pyside6-lupdate` cannot see the engine's messages or settings.

A text is found only as a literal in one of the calls below. A template that is put in a variable
first would stay in English unnoticed, so it is refused.
"""

import ast
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from psobp_desktop.runtime.language import CONTEXT
from psobp_engine.runtime.catalogue import CATALOGUE, read_catalogue

ROOT = Path(__file__).parents[1]

# For each call, the positions of the arguments that are shown to people.
TEMPLATE_CALLS = {"tr": (0,), "Message": (1,), "Refusal": (1,)}
DECLARING_CALLS = {"setting": (1, 2), "Concept": (2,)}

# By file, the function that only passes on a template which is a literal somewhere else.
PASSING_ON = {
    "psobp_desktop/runtime/language.py": "tr",
    "psobp_engine/runtime/messages.py": "Refusal.__init__",
    "psobp_engine/tables/values/vocabulary.py": "title_for",  # the label of a `Concept`
}


class HiddenTemplates(Exception):
    """Some templates are variables, so the catalogue cannot find their texts."""


class ShownArgument(NamedTuple):
    value: ast.expr
    call: str
    scope: str  # the dotted name of the function or class that holds the call


def source_texts(root: Path = ROOT) -> list[str]:
    """Every text to translate, sorted. `HiddenTemplates` names each place that hides one."""
    texts = set()
    hidden = []
    for path in _translated_files(root):
        file = path.relative_to(root).as_posix()
        for argument in _shown_arguments(ast.parse(path.read_bytes())):
            value = argument.value
            if isinstance(value, ast.Constant) and isinstance(value.value, str):
                texts.add(value.value)
            elif _hides_a_template(argument, file):
                hidden.append(
                    f"{file}:{value.lineno}: write the template in the call to {argument.call}, "
                    f"not in the variable `{ast.unparse(value)}`"
                )
    if hidden:
        raise HiddenTemplates("\n".join(hidden))
    return sorted(texts - {""})


def _translated_files(root: Path) -> list[Path]:
    """The command line speaks English only."""
    return sorted(path for path in root.glob("psobp_*/**/*.py") if path.parent.name != "cli")


def _shown_arguments(node: ast.AST, scope: tuple[str, ...] = ()) -> Iterator[ShownArgument]:
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        scope = (*scope, node.name)
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
        call = node.func.id
        shown = TEMPLATE_CALLS.get(call) or DECLARING_CALLS.get(call, ())
        for position, value in enumerate(node.args):
            if position in shown:
                yield ShownArgument(value, call, ".".join(scope))
    for child in ast.iter_child_nodes(node):
        yield from _shown_arguments(child, scope)


def _hides_a_template(argument: ShownArgument, file: str) -> bool:
    """Only a plain name does. `message.template` was found where that message was made."""
    is_a_variable = isinstance(argument.value, ast.Name)
    is_passed_on = PASSING_ON.get(file) == argument.scope
    return argument.call in TEMPLATE_CALLS and is_a_variable and not is_passed_on


def write_catalogue(translations: dict[str, str]) -> None:
    root = ElementTree.Element("TS", version="2.1", language="zh_CN")
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = CONTEXT
    for text, translation in translations.items():
        message = ElementTree.SubElement(context, "message")
        ElementTree.SubElement(message, "source").text = text
        state = {} if translation else {"type": "unfinished"}
        ElementTree.SubElement(message, "translation", state).text = translation
    ElementTree.indent(root)
    CATALOGUE.write_bytes(ElementTree.tostring(root, "utf-8", xml_declaration=True) + b"\n")


def compile_catalogue() -> None:
    compiler = Path(sys.executable).parent / "pyside6-lrelease"
    subprocess.run([compiler, "-silent", CATALOGUE], check=True)


def main() -> None:
    try:
        texts = source_texts()
    except HiddenTemplates as places:
        sys.exit(str(places))
    known = read_catalogue()
    translations = {text: known.get(text, "") for text in texts}
    write_catalogue(translations)
    compile_catalogue()
    for text, translation in translations.items():
        if not translation:
            print("unfinished:", text)


if __name__ == "__main__":
    main()
