import csv
import io
import os
import subprocess
import sys
from pathlib import Path

from invent import cases_table

from psobp_engine.model.batch import AGE_COLUMNS

PSOBP_WITHOUT_NUMBA = """
import sys
from psobp_engine.cli.main import main
main()
assert "numba" not in sys.modules
"""

NEW_PATIENTS = """\
kg,sex,now,note
70,male,52,=1+1
700,male,40,
,female,40,
"""


def test_a_new_process_predicts_the_same_without_loading_numba(psobp):
    psobp.train("--attributes weight,sex")
    process = subprocess.run(
        [sys.executable, "-c", PSOBP_WITHOUT_NUMBA, "predict", "m.psobp", "cases.csv"],
        capture_output=True,
        encoding="utf-8",
        check=True,
        env=os.environ | {"PYTHONIOENCODING": "ascii"},
    )
    assert process.stdout == psobp.run("predict m.psobp cases.csv")
    header = process.stdout.splitlines()[0]
    assert header == ",".join([*cases_table().names, *AGE_COLUMNS, "risk_5y", "risk_10y", "note"])


def test_a_table_without_a_needed_column_is_refused(psobp):
    psobp.train("--attributes weight,sex --set folds=0")
    Path("new.csv").write_text(NEW_PATIENTS)
    assert "lacks a column that the model needs: weight" in psobp.refusal("predict m.psobp new.csv")


def test_each_row_gets_an_answer_or_a_reason(psobp):
    psobp.train("--attributes weight,sex --set folds=0")
    Path("new.csv").write_text(NEW_PATIENTS)
    output = psobp.run("predict m.psobp new.csv --map weight=kg --current-age now")
    ordinary, too_heavy, unweighed = csv.DictReader(io.StringIO(output))

    assert float(ordinary["range_low"]) >= 52
    assert ordinary["risk_5y"] == ""
    assert ordinary["note (2)"] == "'=1+1"

    assert too_heavy["predicted_onset_age"] == ""
    assert "outside the data" in too_heavy["note"]

    assert "Weight is missing; assumed" in unweighed["note"]
    assert "not been validated" in unweighed["note"]
