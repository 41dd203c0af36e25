import datetime

import numpy as np
import pandas as pd
import pyreadstat
import pytest
from invent import CASES, cell_texts

from psobp_engine.cohort.ages import read_ages
from psobp_engine.tables.reading import read_table
from psobp_engine.tables.setup import Fault, Kind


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


def spss_column(folder, values, **options):
    pyreadstat.write_sav(pd.DataFrame({"x": values, "age": 50}), str(folder / "x.sav"), **options)
    return read_table(folder / "x.sav")["x"]


@pytest.mark.parametrize(("name", "mean"), [("cigs", 5.655), ("age", 65.132)])
def test_labels_on_some_values_do_not_replace_numbers(name, mean):
    column = read_table(CASES / "cells" / "labels.sav")[name]
    assert column.values.mean() == pytest.approx(mean, abs=0.001)


def test_labels_on_some_values_are_kept_beside_the_numbers():
    column = read_table(CASES / "cells" / "labels.sav")["health"]
    assert column.setup.value_labels == ((1, "worst"), (7, "best"))


def test_levels_keep_the_order_of_their_codes():
    column = read_table(CASES / "cells" / "labels.sav")["salt"]
    assert column.levels == ("very little", "some", "a lot", "extreme")


def test_labels_that_are_mostly_numbers_are_still_levels(tmp_path):
    labels = {1: "0", 2: "1", 3: "2 or more"}
    column = spss_column(tmp_path, [1, 2] * 20 + [3], variable_value_labels={"x": labels})
    assert column.levels == ("0", "1", "2 or more")


def test_user_defined_missing_values_are_missing(tmp_path):
    column = spss_column(tmp_path, [5, 6, 7, 8], missing_ranges={"x": [{"lo": 7, "hi": 9}]})
    assert column.values == pytest.approx([5, 6, np.nan, np.nan], nan_ok=True)


@pytest.mark.parametrize("label", ["Refused", "Don't know/Not sure", "no answer", "不详", "N/A"])
def test_a_code_that_is_labelled_as_no_answer_is_missing(label, tmp_path):
    column = spss_column(tmp_path, [5, 6, 8], variable_value_labels={"x": {8: label}})
    assert column.fault_at(2) == Fault.MISSING


@pytest.mark.parametrize("label", ["none", "无", "-", "8 or more"])
def test_a_code_with_any_other_label_is_a_value(label, tmp_path):
    column = spss_column(tmp_path, [5, 6, 8], variable_value_labels={"x": {8: label}})
    assert column.values[2] == 8


@pytest.mark.parametrize("name", ["date_tdDDNN.dta", "date_NLDATE20.xpt"])
def test_dates_count_from_1960(name):
    assert read_table(CASES / "cells" / name)["exam_date"].cells[0] == "2010-03-01"


@pytest.mark.parametrize(
    ("write", "display_format", "count", "text"),
    [
        (pyreadstat.write_dta, "%tdMon_dd,_CCYY", 18322, "2010-03-01"),
        (pyreadstat.write_dta, "%-td", -1, "1959-12-31"),
        (pyreadstat.write_dta, "%tcDDmonCCYY_HH:MM", 18322.5 * 86_400_000, "2010-03-01 12:00:00"),
        (pyreadstat.write_dta, "%tcHH:MM", 3_600_000, "01:00:00"),
        (pyreadstat.write_dta, "%tm", 602, "2010-03-01"),
        (pyreadstat.write_dta, "%tq", 201, "2010-04-01"),
        (pyreadstat.write_dta, "%ty", 2010, "2010"),
        (pyreadstat.write_dta, "%9.0g", 18322, "18322"),
        (pyreadstat.write_xport, "WORDDATE18.", 18322, "2010-03-01"),
        (pyreadstat.write_xport, "MONYY7.", 18322, "2010-03-01"),
        (pyreadstat.write_xport, "NLDATM30.", 18322 * 86_400, "2010-03-01"),
        (pyreadstat.write_xport, "BEST12.", 18322, "18322"),
        (pyreadstat.write_sav, "MOYR8", 13_486_780_800, "2010-03-01"),
    ],
)
def test_the_display_format_says_what_is_counted(write, display_format, count, text, tmp_path):
    frame = pd.DataFrame({"x": [float(count)]})
    write(frame, str(tmp_path / "x"), variable_format={"x": display_format})
    assert read_table(tmp_path / "x")["x"].cells[0] == text


def test_one_bad_date_is_one_unreadable_cell():
    column = read_table(CASES / "cells" / "one_bad_date.sav")["exam_date"]
    assert column.kind == Kind.DATE
    assert column.faults.tolist() == [Fault.NONE, Fault.NONE, Fault.UNREADABLE]
