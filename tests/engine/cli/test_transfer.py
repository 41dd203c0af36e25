from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from invent import cases_columns

TRAIN = "train sites.csv --onset-age onset_age --out m.psobp --set epochs=10"


@pytest.fixture(autouse=True)
def sites(psobp):
    frame = pd.DataFrame(cases_columns(300))
    frame["clinic"] = np.tile(["东院", "西院", "=1+1"], 100)
    frame["exam_year"] = np.repeat([2018, 2019, 2020], 100)
    frame.to_csv("sites.csv", index=False)


def test_json_has_a_validation_for_each_column(psobp):
    found = psobp.json(f"{TRAIN} --validate-by clinic --validate-by exam_year")["validated_by"]
    assert [site["people"] for site in found["clinic"]["sites"]] == [100, 100, 100]
    assert found["exam_year"]["validation"]["rows"] == 100


def test_the_text_lists_the_sites(psobp):
    assert "\n东院 " in psobp.run(f"{TRAIN} --validate-by clinic")


def test_an_unfit_column_is_refused_before_training(psobp):
    assert "exam_year, clinic" in psobp.refusal(f"{TRAIN} --validate-by weight")


def test_held_out_forecasts_are_written(psobp):
    psobp.run(f"{TRAIN} --held-out held.csv")
    assert pd.read_csv(Path("held.csv")).predicted_onset_age.count() == 300


@pytest.mark.parametrize("options", ["sites.csv", "m.psobp", "no/h.csv", "h.csv --set folds=0"])
def test_held_out_forecasts_that_cannot_be_written_are_refused_at_once(psobp, options):
    assert psobp.refusal(f"{TRAIN} --held-out {options}")
