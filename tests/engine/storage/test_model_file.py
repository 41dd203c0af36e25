import json

import numpy as np
import pytest
from engine.storage.released import VERSION_1
from invent import cell_texts, cohort_of, table_of

from psobp_engine.model.model import Model
from psobp_engine.runtime.messages import Refusal
from psobp_engine.settings.settings import Settings
from psobp_engine.storage import model_file
from psobp_engine.storage.formats import MODEL_FORMAT
from psobp_engine.storage.model_file import load_model, model_bytes, parse_model, save_model
from psobp_engine.training.pipeline import train

PATIENTS = 150


class ModelWithANewField(Model):
    """The live class, as a later change might leave it."""

    clinic: str = "unnamed"


def cut_short(data):
    return data[: len(data) // 2]


def passed_off_as_real(data):
    return data.replace(b'"invented": true', b'"invented": false')


def from_the_next_version(data):
    content = json.loads(data) | {"version": MODEL_FORMAT.version + 1}
    return json.dumps(content).encode()


def other_json(_data):
    return b'{"weights": []}'


def a_pickle(_data):
    return b"\x80\x04 a pickle"


def list_lengths(content):
    """The length of every list in some JSON, other than a network's weights."""
    if isinstance(content, list):
        yield len(content)
        for item in content:
            yield from list_lengths(item)
    elif isinstance(content, dict):
        for key, value in content.items():
            if key != "weights":
                yield from list_lengths(value)


@pytest.fixture(scope="module")
def file_of_named_patients(sample):
    names = [f"Name{row % PATIENTS}" for row in range(len(sample))]
    table = table_of(cell_texts(sample), patient=names)
    run = train(cohort_of(table, person="patient"), Settings(folds=2))
    return model_bytes(run.model)


def test_a_model_is_the_same_after_saving(follow_up_run, tmp_path):
    path = tmp_path / "模型（一）.psobp"
    save_model(follow_up_run.model, path)
    assert load_model(path) == follow_up_run.model


@pytest.mark.parametrize(
    ("spoil", "code"),
    [
        (cut_short, "truncated_model"),
        (passed_off_as_real, "altered_model"),
        (from_the_next_version, "newer_model"),
        (other_json, "not_a_model"),
        (a_pickle, "not_a_model"),
    ],
)
def test_bad_model_files_are_refused_by_name(follow_up_run, spoil, code):
    data = spoil(model_bytes(follow_up_run.model))
    with pytest.raises(Refusal, match=r"clinic\.psobp") as caught:
        parse_model(data, "clinic.psobp")
    assert caught.value.message.code == code


def test_a_model_that_would_now_compute_otherwise_is_refused(follow_up_run, monkeypatch):
    data = model_bytes(follow_up_run.model)
    monkeypatch.setattr(np, "tanh", np.sin)
    with pytest.raises(Refusal, match="cannot be trusted"):
        parse_model(data, "a.psobp")


def test_a_model_holds_no_name_or_identifier(file_of_named_patients):
    assert b"INVENTED-" not in file_of_named_patients
    assert b"Name1" not in file_of_named_patients


def test_a_model_holds_no_list_with_an_entry_for_each_patient(file_of_named_patients):
    assert max(list_lengths(json.loads(file_of_named_patients))) < PATIENTS


@pytest.mark.parametrize("version", ["first", "current"])
def test_a_new_field_on_the_live_class_leaves_stored_models_valid(version, monkeypatch):
    data = (VERSION_1 / "model.psobp").read_bytes()
    before = parse_model(data, "a.psobp")
    if version == "current":
        data = model_bytes(before)
    monkeypatch.setattr(model_file, "Model", ModelWithANewField)
    after = parse_model(data, "a.psobp")
    assert dict(after) == dict(before) | {"clinic": "unnamed"}


def test_a_field_that_the_schema_lacks_fails_the_save_and_leaves_the_old_file(cases_run, tmp_path):
    path = tmp_path / "a.psobp"
    save_model(cases_run.model, path)
    with pytest.raises(ValueError, match="clinic"):
        save_model(ModelWithANewField(**dict(cases_run.model)), path)
    assert load_model(path) == cases_run.model
