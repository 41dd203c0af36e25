import json
from pathlib import Path

QUICK_STUDY = "cases.csv --onset-age onset_age --preset paper --set iterations=3 --set epochs=5"


def test_a_search_hands_its_best_settings_to_training(psobp):
    best = psobp.json(f"hidden {QUICK_STUDY} --save-settings best.json")["best"]
    psobp.run("train cases.csv --onset-age onset_age --settings best.json --out m.psobp")
    saved = json.loads(Path("m.psobp").read_bytes())
    assert saved["model"]["settings"] == best


def test_compare_sums_up_eight_methods_and_saves_their_predictions(psobp):
    found = psobp.json(f"compare {QUICK_STUDY} --seeds 2 --out results.csv")
    assert len(found["summary"]) == 8
    assert Path("results-predictions.csv").exists()
