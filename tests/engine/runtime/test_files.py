import errno
import os

import pytest

from psobp_engine.runtime.files import write_bytes
from psobp_engine.runtime.messages import Refusal


def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch):
    def sync_to_a_full_disk(_descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    path = tmp_path / "a"
    path.write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", sync_to_a_full_disk)
    with pytest.raises(Refusal, match="No space left"):
        write_bytes(path, b"new")
    assert path.read_bytes() == b"old"
    assert list(tmp_path.iterdir()) == [path]
