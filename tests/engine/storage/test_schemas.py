import ast
from importlib.util import resolve_name
from pathlib import Path

import pytest

from psobp_engine.cohort.roles import Roles
from psobp_engine.storage import schemas, setup_file
from psobp_engine.storage.project import Project
from psobp_engine.storage.project_file import save_project
from psobp_engine.storage.setup_file import save_setup

MODULES = sorted(Path(schemas.__file__).parent.glob("*.py"))


class RolesWithANewField(Roles):
    site: str | None = None


def imported_modules(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            dots = "." * node.level
            yield resolve_name(dots + (node.module or ""), schemas.__name__)


@pytest.mark.parametrize("path", MODULES, ids=lambda path: path.name)
def test_a_schema_imports_nothing_else_from_the_engine(path):
    own_modules = [name for name in imported_modules(path) if name.startswith("psobp_")]
    assert [name for name in own_modules if not name.startswith(schemas.__name__)] == []


def test_a_project_with_a_field_that_the_schema_lacks_is_not_written(sample, tmp_path):
    with pytest.raises(ValueError, match="site"):
        save_project(Project(sample, RolesWithANewField()), tmp_path / "a.psobproj")
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == []


def test_a_set_up_with_a_field_that_the_schema_lacks_is_not_written(sample, tmp_path, monkeypatch):
    class SetupWithANewField(setup_file.ImportSetup):
        site: str | None = None

    monkeypatch.setattr(setup_file, "ImportSetup", SetupWithANewField)
    with pytest.raises(ValueError, match="site"):
        save_setup(Project(sample, Roles()), tmp_path / "a.json")
    assert list(tmp_path.iterdir()) == []
