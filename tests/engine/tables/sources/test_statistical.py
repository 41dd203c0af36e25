import datetime

import numpy as np
import pandas as pd
import pyreadstat
import pytest
from invent import cell_texts

from psobp_engine.cohort.ages import read_ages
from psobp_engine.tables.reading import read_table
from psobp_engine.tables.setup import Fault


@pytest.mark.parametrize(
    "write", [pyreadstat.write_sav, pyreadstat.write_dta, pyreadstat.write_xport]
)
def test_statistical_files_are_known_by_content(write, tmp_path):
    misnamed = tmp_path / "table.csv"
    frame = pd.DataFrame({"w": [0.0, np.nan, 70.5], "born": [datetime.date(1960, 4, 3)] * 3})
    write(frame, str(misnamed), column_labels=["Weight", "Born"])
    table = read_table(misnamed)
    assert cell_texts(table) == {"w": ["0", "", "70.5"], "born": ["1960-04-03"] * 3}
    assert table["w"].setup.label == "Weight"


def test_dont_know_codes_in_a_real_sas_file_are_not_ages(real_data):
    ages = read_ages(read_table(real_data / "BPQ_I.xpt")["BPD035"])
    assert np.count_nonzero(ages.faults == Fault.IMPLAUSIBLE) == 61
    assert np.nanmax(ages.values) == 80
