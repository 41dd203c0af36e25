from pathlib import Path

import pytest
from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog

from psobp_desktop.runtime.preferences import remember
from psobp_desktop.widgets import dialogs


@pytest.fixture
def documents(tmp_path, monkeypatch):
    folder = tmp_path / "文档"
    folder.mkdir()
    locations = {QStandardPaths.StandardLocation.DocumentsLocation: str(folder)}
    monkeypatch.setattr(QStandardPaths, "writableLocation", locations.get)
    return folder


@pytest.fixture(params=["getOpenFileName", "getOpenFileNames", "getSaveFileName"])
def starting_folder(request, monkeypatch):
    """A function that shows one kind of chooser, and returns the folder that it starts in."""
    starts = []

    def cancel(_parent, _title, start, *_):
        starts.append(Path(start))
        return "", ""

    def show():
        if request.param == "getSaveFileName":
            dialogs.ask_save(None, "Save", "table", {".csv": "CSV"})
            return starts.pop().parent
        ask = dialogs.ask_open if request.param == "getOpenFileName" else dialogs.ask_open_several
        ask(None, "Open")
        return starts.pop()

    monkeypatch.setattr(QFileDialog, request.param, cancel)
    return show


def test_the_first_chooser_starts_in_documents(starting_folder, documents):
    assert starting_folder() == documents


def test_a_later_chooser_starts_in_the_last_folder(starting_folder, documents, tmp_path):
    remember("folder", str(tmp_path))
    assert starting_folder() == tmp_path


def test_a_folder_that_is_gone_gives_way_to_documents(starting_folder, documents, tmp_path):
    remember("folder", str(tmp_path / "memory stick"))
    assert starting_folder() == documents


def test_a_user_without_documents_starts_at_home(starting_folder, documents):
    documents.rmdir()
    assert starting_folder() == Path.home()
