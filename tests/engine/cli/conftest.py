import json
import shlex
from pathlib import Path

import pytest
from invent import cases_table

from psobp_engine.cli.main import main
from psobp_engine.tables.export import Sheet, save_sheet


class Terminal:
    """Runs `psobp` command lines, and checks how each one ends."""

    def __init__(self, capsys):
        self._capsys = capsys

    def run(self, line):
        assert main(shlex.split(line)) == 0
        return self._capsys.readouterr().out

    def json(self, line):
        return json.loads(self.run(f"{line} --json"))

    def refusal(self, line):
        """The reason for refusing a line, which must leave no new file behind."""
        files_before = set(Path().iterdir())
        assert main(shlex.split(line)) == 2
        assert set(Path().iterdir()) == files_before
        return self._capsys.readouterr().err.splitlines()[-1]

    def train(self, options):
        """Train m.psobp on cases.csv."""
        return self.json(f"train cases.csv --onset-age onset_age --out m.psobp {options}")


@pytest.fixture
def psobp(tmp_path, monkeypatch, capsys):
    """A terminal in a folder that holds cases.csv, a table of 150 invented cases."""
    monkeypatch.chdir(tmp_path)
    save_sheet(Sheet.of_table(cases_table(150)), tmp_path / "cases.csv")
    return Terminal(capsys)
