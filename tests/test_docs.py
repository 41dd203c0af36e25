"""What the manual tells people to type or to follow."""

import re
import shlex
from pathlib import Path

import pytest

from psobp_engine.cli.main import main, parser

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]


def commands(page):
    blocks = re.findall(r"```sh\n(.*?)```", page.read_text("utf-8"), re.DOTALL)
    return [shlex.split(line, comments=True) for block in blocks for line in block.splitlines()]


def test_the_commands_page_runs_from_top_to_bottom(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    lines = commands(ROOT / "docs" / "commands.md")
    assert {line[0] for line in lines} == {"psobp"}
    for line in lines:
        assert main(line[1:]) == 0, line


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_scripts_and_options_exist(page):
    for target in re.findall(r"\]\(([^)#]+)", page.read_text("utf-8")):
        assert (page.parent / target).is_file(), target
    for line in commands(page):
        assert all((ROOT / word).is_file() for word in line if word.endswith(".py")), line
        if line[0] == "psobp":
            assert parser().parse_args(line[1:]).command
