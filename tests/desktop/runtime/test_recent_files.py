import os
import sys

import pytest

from psobp_desktop.runtime.preferences import add_recent, recent_files


@pytest.mark.skipif(sys.platform != "linux", reason="other systems' names are Unicode")
def test_a_name_that_is_not_utf8_is_remembered_exactly(tmp_path):
    odd = tmp_path / os.fsdecode("体检.psobproj".encode("gbk"))
    plain = tmp_path / "100%41 体检.psobproj"
    add_recent(odd)
    add_recent(plain)
    assert recent_files() == [plain, odd]
