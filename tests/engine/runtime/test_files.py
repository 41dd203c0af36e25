import errno
import os
import stat
from contextlib import contextmanager
from pathlib import Path

import pytest

from psobp_engine.runtime.files import read_bytes, replacing, write_bytes
from psobp_engine.runtime.messages import Refusal

posix_only = pytest.mark.skipif(os.name != "posix", reason="it needs POSIX permissions or devices")
windows_only = pytest.mark.skipif(os.name != "nt", reason="only Windows keeps an open file shut")
SHARE_NOTHING = 0
SHARE_READING = 1


@pytest.fixture(params=["unnamed drafts", "named drafts"])
def path(request, tmp_path, monkeypatch):
    """A file that holds "old", alone in its folder, on a system with either kind of draft."""
    if request.param == "named drafts":
        monkeypatch.delattr(os, "O_TMPFILE", raising=False)
    file = tmp_path / "work" / "a"
    file.parent.mkdir()
    file.write_bytes(b"old")
    return file


@pytest.fixture
def windows_rules(monkeypatch):
    """A read-only file can be neither deleted nor replaced."""
    unlink = Path.unlink
    replace = Path.replace

    def deny_if_read_only(file):
        if file.exists() and not file.stat().st_mode & stat.S_IWUSR:
            raise windows_error(5)

    def strict_unlink(file, **options):
        deny_if_read_only(file)
        unlink(file, **options)

    def strict_replace(file, target):
        deny_if_read_only(target)
        replace(file, target)

    monkeypatch.setattr(Path, "unlink", strict_unlink)
    monkeypatch.setattr(Path, "replace", strict_replace)


def windows_error(number):
    error = PermissionError(errno.EACCES, "Access is denied")
    error.winerror = number
    return error


@contextmanager
def held_open(path, sharing):
    """As Excel holds a workbook: it shares reading, or nothing if the folder is being synced."""
    import _winapi

    access = _winapi.GENERIC_READ | _winapi.GENERIC_WRITE
    handle = _winapi.CreateFile(str(path), access, sharing, 0, _winapi.OPEN_EXISTING, 0, 0)
    try:
        yield
    finally:
        _winapi.CloseHandle(handle)


def assert_untouched(path):
    assert path.read_bytes() == b"old"
    assert list(path.parent.iterdir()) == [path]


def test_a_failed_write_leaves_the_old_file_and_nothing_else(path, monkeypatch):
    def sync_to_a_full_disk(_descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", sync_to_a_full_disk)
    with pytest.raises(Refusal, match="No space left"):
        write_bytes(path, b"new")
    assert_untouched(path)


def test_a_read_only_file_is_refused_and_leaves_no_draft(path, windows_rules):
    path.chmod(0o444)
    with pytest.raises(Refusal, match=r"is read-only.*another name"):
        write_bytes(path, b"new")
    assert_untouched(path)


def test_a_file_made_read_only_during_a_save_leaves_no_draft(path, windows_rules):
    with pytest.raises(Refusal, match="is read-only"), replacing(path) as stream:
        stream.write(b"new")
        path.chmod(0o444)
    assert_untouched(path)


@pytest.mark.parametrize("number", [5, 32, 33])
def test_a_file_that_excel_holds_is_to_be_closed_there(path, monkeypatch, number):
    def rename_onto_an_open_file(_draft, _target):
        raise windows_error(number)

    monkeypatch.setattr(Path, "replace", rename_onto_an_open_file)
    with pytest.raises(Refusal, match="close it there"):
        write_bytes(path, b"new")
    assert_untouched(path)


@windows_only
@pytest.mark.parametrize("sharing", [SHARE_NOTHING, SHARE_READING])
def test_saving_over_a_file_that_is_really_held_advises_closing_it(path, sharing):
    with held_open(path, sharing), pytest.raises(Refusal, match="close it there"):
        write_bytes(path, b"new")
    assert_untouched(path)


@windows_only
def test_opening_a_file_that_is_really_held_advises_closing_it(path):
    with held_open(path, SHARE_NOTHING), pytest.raises(Refusal, match="close it there"):
        read_bytes(path, limit=100)


@windows_only
def test_a_file_whose_holder_shares_reading_opens(path):
    with held_open(path, SHARE_READING):
        assert read_bytes(path, limit=100) == b"old"


def test_a_save_outwaits_a_virus_scanner(path, monkeypatch):
    def rename_during_the_scan(_draft, _target):
        monkeypatch.setattr(Path, "replace", replace)
        raise windows_error(32)

    replace = Path.replace
    monkeypatch.setattr(Path, "replace", rename_during_the_scan)
    write_bytes(path, b"new")
    assert path.read_bytes() == b"new"


def test_opening_a_folder_is_not_blamed_on_excel(tmp_path):
    with pytest.raises(Refusal, match="Cannot open") as refused:
        read_bytes(tmp_path, limit=10**6)
    assert "Excel" not in str(refused.value)


def test_a_missing_folder_is_not_blamed_on_excel(tmp_path):
    with pytest.raises(Refusal, match="another folder"):
        write_bytes(tmp_path / "none" / "a", b"new")


@posix_only
def test_a_file_keeps_its_permissions(path):
    path.chmod(0o640)
    write_bytes(path, b"new")
    assert stat.S_IMODE(path.stat().st_mode) == 0o640


@posix_only
def test_a_private_file_is_its_owners_from_the_first_byte(path):
    with replacing(path, private=True) as stream:
        assert stat.S_IMODE(os.fstat(stream.fileno()).st_mode) == 0o600
    assert stat.S_IMODE(path.stat().st_mode) == 0o600


@posix_only
def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        write_bytes(pipe, b"new")
        assert reader.read() == b"new"
