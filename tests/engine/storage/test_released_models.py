"""Models from release 0.1.0, of each kind of study and both presets, beside what they then gave."""

import json
from dataclasses import dataclass

import numpy as np
import pandas as pd
import pytest
from engine.storage.released import VERSION_1

from psobp_engine.cli.main import main
from psobp_engine.model.answer import answer
from psobp_engine.model.form_intake import age_field
from psobp_engine.model.standing import Standing
from psobp_engine.storage.model_file import load_model, save_model

FOLDER = VERSION_1 / "studies"
EXPECTED = json.loads((FOLDER / "expected.json").read_bytes())
STORED_ROWS = 60
# Another processor may round the last written digit the other way.
AGE_TOLERANCE = 0.011
RISK_TOLERANCE = 0.00011
WEIGHT_TOLERANCE = 1e-4  # processors with other vector widths sum in another order


@dataclass(frozen=True)
class ReleasedModel:
    name: str
    id: str
    table: str
    options: list  # of `psobp train`
    forms: list

    @property
    def path(self):
        return FOLDER / f"{self.name}.psobp"


@pytest.fixture(params=EXPECTED)
def released(request):
    return ReleasedModel(name=request.param, **EXPECTED[request.param])


def psobp(*arguments):
    assert main([str(argument) for argument in arguments]) == 0


def sentences_of(result):
    parts = [
        *result.alerts,
        *result.reasons,
        result.headline,
        result.spread,
        *result.risks,
        *result.assumed,
    ]
    return [str(part) for part in parts if part is not None]


def test_it_opens_with_its_id(released):
    assert load_model(released.path).id == released.id


def test_predict_gives_the_stored_rows_for_healthy_people(released, tmp_path):
    out = tmp_path / "forecasts.csv"
    psobp("predict", released.path, FOLDER / released.table, "--out", out)
    found = pd.read_csv(out).head(STORED_ROWS)
    stored = pd.read_csv(FOLDER / f"{released.name}.csv")
    assert len(stored) == STORED_ROWS
    is_healthy = ~((found["systolic"] >= 140) | (found["diastolic"] >= 90))
    found = found[is_healthy]
    stored = stored[is_healthy]
    for age in ("predicted_onset_age", "range_low", "range_high"):
        np.testing.assert_allclose(found[age], stored[age], rtol=0, atol=AGE_TOLERANCE)
    for risk in ("risk_5y", "risk_10y"):
        np.testing.assert_allclose(found[risk], stored[risk], rtol=0, atol=RISK_TOLERANCE)
    assert found["note"].fillna("").tolist() == stored["note"].fillna("").tolist()


def test_the_form_gives_the_stored_sentences_for_healthy_people(released):
    model = load_model(released.path)
    for form in released.forms:
        result = answer(model, form["entries"] | {age_field(model): form["age"]})
        if "Measure it again" in form["sentences"][0]:
            assert result.standing is not Standing.HEALTHY
        else:
            assert sentences_of(result) == form["sentences"]


def test_saving_and_reopening_changes_nothing(released, tmp_path):
    model = load_model(released.path)
    save_model(model, tmp_path / "again.psobp")
    assert load_model(tmp_path / "again.psobp") == model


def test_the_same_options_still_train_the_same_networks(released, tmp_path):
    out = tmp_path / "retrained.psobp"
    psobp("train", FOLDER / released.table, *released.options, "--out", out)
    retrained = load_model(out)
    stored = load_model(released.path)
    assert retrained.names == stored.names
    assert retrained.condition == stored.condition
    gains_a_linear_path = stored.study.censored and "recommended" in released.options
    assert (retrained.predictor.scorer.linear is not None) == gains_a_linear_path
    pairs = zip(retrained.predictor.scorer.members, stored.predictor.scorer.members, strict=True)
    for new, old in pairs:
        assert new.view == old.view
        assert new.share == old.share
        assert len(new.weights) == len(old.weights)
        if "recommended" in released.options:  # the paper's scaling has other ends now
            assert new.weights == pytest.approx(old.weights, abs=WEIGHT_TOLERANCE)
