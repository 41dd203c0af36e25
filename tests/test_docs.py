"""What the manual tells people to type or to follow."""

import re
import shlex
from pathlib import Path

import pytest

from psobp_engine.cli.main import main
from psobp_engine.cli.options import build_parser

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")]
SHELL_BLOCK = re.compile(r"```sh\n(.*?)```", re.DOTALL)
LINK_TARGET = re.compile(r"\]\(([^)#]+)")

on_every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def commands_on(page):
    """Each line of the page's shell blocks, split into words."""
    blocks = SHELL_BLOCK.findall(page.read_text("utf-8"))
    return [shlex.split(line, comments=True) for block in blocks for line in block.splitlines()]


def test_the_commands_page_runs_from_top_to_bottom(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    commands = commands_on(ROOT / "docs" / "commands.md")
    assert commands
    for program, *arguments in commands:
        assert program == "psobp"
        assert main(arguments) == 0, arguments


@on_every_page
def test_links_lead_to_files(page):
    for target in LINK_TARGET.findall(page.read_text("utf-8")):
        assert (page.parent / target).is_file(), target


@on_every_page
def test_the_scripts_to_run_exist(page):
    scripts = [word for command in commands_on(page) for word in command if word.endswith(".py")]
    for script in scripts:
        assert (ROOT / script).is_file(), script


@on_every_page
def test_psobp_has_the_commands_and_options_shown(page):
    for program, *arguments in commands_on(page):
        if program == "psobp":
            assert build_parser().parse_args(arguments).command
