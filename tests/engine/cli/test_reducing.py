from pathlib import Path

REDUCE_BY_ONSET = "reduce cases.csv --onset-age onset_age --set reducer=johnson"


def test_any_column_can_be_the_decision(psobp):
    found = psobp.json("reduce cases.csv --decision onset_age --attributes noise,weight")
    assert found["reduct"] == ["weight"]


def test_json_gives_each_attributes_measures(psobp):
    found = psobp.json("reduce cases.csv --decision onset_age --attributes noise,weight")
    by_name = {attribute["name"]: attribute for attribute in found["attributes"]}
    assert by_name["weight"]["survival"] == 1
    assert by_name["noise"]["survival"] < 0.5
    assert by_name["weight"]["core"]
    assert by_name["weight"]["significance"] == found["reduct_dependency"]


def test_the_onset_age_can_be_the_decision(psobp):
    assert "noise" in psobp.json(REDUCE_BY_ONSET)["reduct"]


def test_the_rules_are_exported_with_their_measures(psobp):
    psobp.run(f"{REDUCE_BY_ONSET} --rules rules.csv")
    header = Path("rules.csv").read_text("utf-8-sig").splitlines()[0]
    assert header.endswith("decision,support,accuracy,coverage")
