import json
import subprocess
import sys

import killing
import pytest
from invent import table_of

from psobp_engine.tables.export import Sheet, save_sheet

KILLS = 28  # each writer with both kinds of draft


@pytest.mark.skipif(sys.platform != "linux", reason="it forks a process that has loaded Qt")
def test_killed_saves_leave_whole_files_and_no_patient_elsewhere(tmp_path):
    output = subprocess.check_output([sys.executable, killing.__file__, tmp_path, str(KILLS)])
    counts = json.loads(output)
    assert counts["whole"] == KILLS
    assert counts["left until launch"] > 0
    assert counts["left after launch"] == 0


def test_the_search_finds_a_name_in_half_a_workbook(tmp_path):
    names = [f"{killing.PLANTED} {number}" for number in range(3000)]
    save_sheet(Sheet.of_table(table_of(name=names)), tmp_path / "a.xlsx")
    workbook = (tmp_path / "a.xlsx").read_bytes()
    assert killing.holds_planted_name(workbook[: len(workbook) // 2])
