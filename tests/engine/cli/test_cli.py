import csv
import io
import json
import os
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from invent import CASES, cases_table

from psobp_engine.cli.main import main
from psobp_engine.model.batch import COLUMNS
from psobp_engine.tables.export import Sheet, save_sheet

TRAIN = "train cases.csv --onset-age onset_age --out m.psobp"


@pytest.fixture
def psobp(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    save_sheet(Sheet.of_table(cases_table(150)), tmp_path / "cases.csv")

    def run(line, status=0):
        assert main(shlex.split(line)) == status
        out, error = capsys.readouterr()
        return error if status else json.loads(out) if "--json" in line else out

    return run


def test_inspect_follows_the_contract(psobp):
    found = psobp(f"inspect '{CASES / 'tables' / 'gbk.csv'}' --json")
    assert (found["rows"], found["columns"][1]["levels"]) == (60, ["女", "男"])
    assert found["columns"][3] == {
        "name": "体重",
        "kind": "number",
        "missing": 5,
        "mean": pytest.approx(67.107, abs=1e-3),
        "unit": "",
    }


def test_reduce_takes_a_decision_or_an_onset_and_exports(psobp):
    assert psobp("reduce cases.csv --decision onset_age --attributes noise,weight --json")[
        "reduct"
    ] == ["weight"]
    assert (
        "noise"
        in psobp(
            "reduce cases.csv --onset-age onset_age --set reducer=johnson --rules r.csv --json"
        )["reduct"]
    )
    assert (
        Path("r.csv")
        .read_text("utf-8-sig")
        .split("\n")[0]
        .endswith("decision,support,accuracy,coverage")
    )


def test_a_new_process_predicts_the_same_without_loading_numba(psobp):
    trained = psobp(f"{TRAIN} --attributes weight,sex --by sex --json")
    assert (trained["attributes"], trained["rows_used"], list(trained["groups"])) == (
        ["sex", "weight"],
        150,
        ["female", "male"],
    )
    assert (
        psobp("evaluate m.psobp cases.csv --json")["validation"]["rmse"]
        < trained["validation"]["rmse"]
    )
    script = (
        "import sys; from psobp_engine.cli.main import main; main(); assert 'numba' not in "
        "sys.modules"
    )
    command = [sys.executable, "-c", script, "predict", "m.psobp", "cases.csv"]
    env = os.environ | {"PYTHONIOENCODING": "ascii"}
    other = subprocess.run(
        command, capture_output=True, encoding="utf-8", check=True, env=env
    ).stdout
    assert other == psobp("predict m.psobp cases.csv")
    assert other.split("\n")[0] == ",".join([*cases_table().names, *COLUMNS])


def test_each_row_gets_an_answer_or_a_reason(psobp):
    psobp(f"{TRAIN} --attributes weight,sex --set folds=0")
    Path("new.csv").write_text("kg,sex,now,note\n70,male,52,=1+1\n700,male,40,\n,female,40,\n")
    assert "lacks a column that the model needs: weight" in psobp("predict m.psobp new.csv", 2)
    rows = list(
        csv.DictReader(
            io.StringIO(psobp("predict m.psobp new.csv --map weight=kg --current-age now"))
        )
    )
    assert (float(rows[0]["range_low"]) >= 52, rows[0]["risk_5y"], rows[0]["note (2)"]) == (
        True,
        "",
        "'=1+1",
    )
    assert (rows[1]["predicted_onset_age"], "outside the data" in rows[1]["note"]) == ("", True)
    assert "Weight is missing; assumed" in rows[2]["note"]
    assert "not been validated" in rows[2]["note"]


def test_a_model_of_the_exported_sample_is_marked_invented(psobp):
    psobp("sample --out s.xlsx")
    found = psobp(
        "train s.xlsx --onset-age age_at_end --event onset --exam-age age_at_exam --out m.psobp "
        "--json"
    )
    assert (found["invented"], found["validation"]["c_index"] > 0.65) == (True, True)
    assert "invented" in psobp("predict m.psobp s.xlsx").split("\n")[1]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("inspect none.csv", "Cannot open none.csv"),
        (f"{TRAIN} --set hiden=3", "no setting “hiden”"),
        (f"{TRAIN} --set hidden", "NAME=VALUE"),
        (f"{TRAIN} --seed -1", "seed must be"),
        (f"{TRAIN} --attributes height", "no column “height”"),
        (f"{TRAIN} --event sex", "event column sex holds"),
        (f"{TRAIN} --set learning_rate=2", "diverged"),
        (f"{TRAIN} --encoding nope", "encoding"),
        (f"{TRAIN} --out no/m.psobp", "existing folder"),
        (f"{TRAIN} --out cases.csv", "is an input"),
        ("predict cases.csv cases.csv", "not a PSO-BP model"),
    ],
)
def test_bad_input_exits_with_2_and_writes_nothing(psobp, line, cause):
    assert cause in psobp(line, 2).splitlines()[-1]
    assert [path.name for path in Path().iterdir()] == ["cases.csv"]


def test_ambiguous_cells_are_refused_until_an_option_answers(psobp):
    Path("d.csv").write_text("born,seen\n03/04/1960,04/03/2000\n")
    line = "export d.csv --derive age=age(born,seen) --out e.csv"
    assert "--dates" in psobp(line, 2)
    psobp(f"{line} --dates day-first")
    assert Path("e.csv").read_text("utf-8-sig") == "born,seen,age\n1960-04-03,2000-03-04,39\n"


def test_a_search_hands_its_best_settings_to_training(psobp):
    quick = "--preset paper --set iterations=3 --set epochs=5"
    best = psobp(f"hidden cases.csv --onset-age onset_age {quick} --save-settings s.json --json")[
        "best"
    ]
    psobp(f"{TRAIN} --settings s.json")
    assert json.loads(Path("m.psobp").read_bytes())["model"]["settings"] == best
    assert (
        len(
            psobp(f"compare cases.csv --onset-age onset_age {quick} --seeds 2 --out c.csv --json")[
                "summary"
            ]
        )
        == 8
    )
    assert Path("c-predictions.csv").exists()
