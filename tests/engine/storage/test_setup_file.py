from dataclasses import replace

import pytest
from invent import table_of

from psobp_engine.cohort.roles import Roles
from psobp_engine.runtime.messages import Refusal
from psobp_engine.storage.project import Project
from psobp_engine.storage.setup_file import load_setup, save_setup
from psobp_engine.tables.editing.edits import merge_levels, set_up
from psobp_engine.tables.setup import Kind
from psobp_engine.tables.table import Replacement


def test_a_set_up_names_no_person_even_among_merged_spellings(tmp_path):
    table = table_of(who=["Wang", "Wong", "Zhao"] * 4)
    table = set_up(table, 0, merge_levels(table["who"], ["Wang", "Wong"], "Wang"))
    save_setup(Project(table, Roles(person="who")), tmp_path / "setup.json")
    assert "Wong" not in (tmp_path / "setup.json").read_text()


def test_a_newer_set_up_asks_for_an_upgrade(tmp_path):
    (tmp_path / "setup.json").write_text('{"format": "psobp-setup", "version": 99}')
    with pytest.raises(Refusal, match="Upgrade"):
        load_setup(tmp_path / "setup.json")


def test_a_wrong_entry_is_named(tmp_path):
    path = tmp_path / "setup.json"
    save_setup(Project(table_of(weight=[60.5, 70.5]), Roles()), path)
    path.write_text(path.read_text().replace('"number"', '"Number"'))
    with pytest.raises(Refusal, match="columns/0/kind"):
        load_setup(path)


def test_a_correction_in_any_column_of_identifiers_is_left_out(tmp_path):
    table = table_of(name=["Wang", "Li", "Zhao"] * 4)
    table = set_up(table, 0, table["name"].setup.but(kind=Kind.IDENTIFIER, levels=()))
    corrected = Replacement(column="name", old="Wong", new="Wang", whole=True)
    project = Project(replace(table, replacements=(corrected,)), Roles())
    save_setup(project, tmp_path / "setup.json")
    assert "Wong" not in (tmp_path / "setup.json").read_text()
