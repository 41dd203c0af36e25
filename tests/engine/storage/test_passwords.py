import io
import sys
from pathlib import Path

import pytest
from pyrage import passphrase

from psobp_engine.cli.opening import open_project
from psobp_engine.cohort.roles import Roles
from psobp_engine.runtime.messages import Refusal
from psobp_engine.storage import age_process
from psobp_engine.storage.project import Project, parse_project
from psobp_engine.storage.project_file import is_project_file, load_project, save_project

PASSWORD = " 高血压 clinic\n7"


@pytest.fixture(scope="module")
def protected(sample, tmp_path_factory):
    path = tmp_path_factory.mktemp("protected") / "no suffix"
    save_project(Project(sample, Roles()), path, PASSWORD)
    return path


def test_a_protected_project_is_its_archive_in_a_standard_age_file(protected, sample):
    archive = passphrase.decrypt(protected.read_bytes(), PASSWORD)
    assert parse_project(archive, "").table.names == sample.names


def test_a_protected_project_is_known_by_its_content(protected):
    assert is_project_file(protected)


@pytest.mark.parametrize(("given", "code"), [(None, "needs_password"), ("7", "wrong_password")])
def test_only_its_password_opens_a_project(protected, given, code):
    with pytest.raises(Refusal) as refused:
        load_project(protected, given)
    assert refused.value.message.code == code


@pytest.mark.parametrize("kept", [40, -5])
def test_damage_is_not_blamed_on_the_password(protected, tmp_path, kept):
    (tmp_path / "cut").write_bytes(protected.read_bytes()[:kept])
    with pytest.raises(Refusal, match="is damaged"):
        load_project(tmp_path / "cut", PASSWORD)


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows has programs without a console")
def test_a_program_without_a_console_opens_a_protected_project(protected, sample, monkeypatch):
    monkeypatch.setattr(sys, "executable", str(Path(sys.executable).with_name("pythonw.exe")))
    assert len(load_project(protected, PASSWORD).table) == len(sample)


def test_a_child_that_fails_says_so_by_its_status_alone(monkeypatch):
    def run_out_of_memory(_data, _password):
        raise MemoryError

    monkeypatch.setattr(passphrase, "encrypt", run_out_of_memory)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"encrypt\n37\ndata")))
    assert age_process.main() is age_process.Exit.FAILED


def test_the_command_reads_the_password_from_the_environment(protected, sample, monkeypatch):
    monkeypatch.setenv("PSOBP_PASSWORD", PASSWORD)
    assert len(open_project(protected).table) == len(sample)


def test_the_command_names_the_variable_that_it_lacks(protected, monkeypatch):
    monkeypatch.delenv("PSOBP_PASSWORD", raising=False)
    with pytest.raises(Refusal, match="PSOBP_PASSWORD"):
        open_project(protected)
