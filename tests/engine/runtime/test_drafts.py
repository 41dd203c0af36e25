import os
import subprocess
import sys

import pytest

from psobp_engine.runtime.drafts import sweep_drafts
from psobp_engine.runtime.files import replacing, write_bytes

DYING_SAVE = """
import os, pathlib, sys
from psobp_engine.runtime.files import replacing
vars(os).pop("O_TMPFILE", None)
with replacing(pathlib.Path(sys.argv[1])) as stream:
    stream.write(b"a patient")
    stream.flush()
    os._exit(0)
"""


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """An empty folder, on a system whose drafts have names."""
    monkeypatch.delattr(os, "O_TMPFILE", raising=False)
    (tmp_path / "work").mkdir()
    return tmp_path / "work"


@pytest.fixture
def abandoned(folder):
    subprocess.run([sys.executable, "-c", DYING_SAVE, folder / "a"], check=True)
    (draft,) = folder.iterdir()
    return draft


def test_a_sweep_removes_a_killed_saves_draft_and_its_entry(abandoned, home):
    sweep_drafts()
    assert not abandoned.exists()
    assert list((home / "drafts").iterdir()) == []


def test_a_draft_on_a_memory_stick_is_removed_when_the_stick_is_back(abandoned, folder):
    away = folder.rename(folder.with_name("away"))
    sweep_drafts()
    away.rename(folder)
    sweep_drafts()
    assert not abandoned.exists()


def test_saving_again_removes_a_draft_of_another_user(abandoned, folder, monkeypatch, tmp_path):
    monkeypatch.setenv("PSOBP_HOME", str(tmp_path / "another user"))
    write_bytes(folder / "a", b"new")
    assert not abandoned.exists()


def test_a_save_in_progress_outlasts_a_sweep_and_another_save(folder):
    with replacing(folder / "a") as stream:
        stream.write(b"slow")
        sweep_drafts()
        write_bytes(folder / "a", b"quick")
    assert (folder / "a").read_bytes() == b"slow"


def test_a_finished_save_is_on_no_list(folder, home):
    write_bytes(folder / "a", b"new")
    assert list((home / "drafts").iterdir()) == []


def test_a_profile_that_cannot_be_written_prevents_no_save(folder, home):
    home.write_text("a file, where the folder should be")
    sweep_drafts()
    write_bytes(folder / "a", b"new")
    assert (folder / "a").read_bytes() == b"new"
