from pathlib import Path

import pytest
from invent import CASES


def test_inspect_follows_the_contract(psobp):
    found = psobp.json(f"inspect '{CASES / 'tables' / 'gbk.csv'}'")
    assert found["rows"] == 60
    assert found["columns"][1]["levels"] == ["女", "男"]
    assert found["columns"][3] == {
        "name": "体重",
        "kind": "number",
        "meaning": "weight",
        "missing": 5,
        "mean": pytest.approx(67.107, abs=1e-3),
        "unit": "",
    }


def test_ambiguous_cells_are_refused_until_an_option_answers(psobp):
    Path("dates.csv").write_text("born,seen\n03/04/1960,04/03/2000\n")
    export = "export dates.csv --derive age=age(born,seen) --out ages.csv"
    assert "--dates" in psobp.refusal(export)

    psobp.run(f"{export} --dates day-first")
    assert Path("ages.csv").read_text("utf-8-sig") == "born,seen,age\n1960-04-03,2000-03-04,39\n"
