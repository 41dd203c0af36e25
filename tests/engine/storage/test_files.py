import json
import os
import random
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from fuzzing import READERS, fuzz
from invent import cell_texts, cohort_of, run_on, table_of

from psobp_engine.cohort.proposal import propose_roles
from psobp_engine.model.forecast import forecast
from psobp_engine.model.intake import read_patients
from psobp_engine.runtime import files
from psobp_engine.runtime.messages import Refusal
from psobp_engine.storage.model_file import (
    load_model,
    model_bytes,
    parse_model,
    save_model,
)
from psobp_engine.storage.project import Project, load_project, save_project
from psobp_engine.tables.editing.edits import leave_out

FORMATS = Path(__file__).parents[2] / "formats"


def test_a_model_is_the_same_after_saving(follow_up_run, tmp_path):
    save_model(follow_up_run.model, tmp_path / "模型（一）.psobp")
    assert load_model(tmp_path / "模型（一）.psobp") == follow_up_run.model


@pytest.mark.parametrize(
    ("change", "code"),
    [
        (lambda data: data[: len(data) // 2], "truncated_model"),
        (lambda data: data.replace(b'"invented": true', b'"invented": false'), "altered_model"),
        (lambda data: data.replace(b'"version": 2', b'"version": 3'), "newer_model"),
        (lambda data: b'{"weights": []}', "not_a_model"),
        (lambda data: b"\x80\x04 a pickle", "not_a_model"),
    ],
)
def test_bad_model_files_are_refused_by_name(follow_up_run, change, code):
    with pytest.raises(Refusal, match=r"clinic\.psobp") as caught:
        parse_model(change(model_bytes(follow_up_run.model)), "clinic.psobp")
    assert caught.value.message.code == code


def test_a_model_that_would_now_compute_otherwise_is_refused(follow_up_run, monkeypatch):
    data = model_bytes(follow_up_run.model)
    monkeypatch.setattr(np, "tanh", np.sin)
    with pytest.raises(Refusal, match="cannot be trusted"):
        parse_model(data, "a.psobp")


def test_a_model_holds_no_row_name_or_identifier_and_does_not_grow_with_rows(sample):
    texts = cell_texts(sample) | {"patient": [f"Name{n % 150}" for n in range(len(sample))]}
    table = table_of(texts)
    from psobp_engine.settings.settings import Settings
    from psobp_engine.training.pipeline import train

    content = model_bytes(train(cohort_of(table, person="patient"), Settings(folds=2)).model)
    assert b"INVENTED-" not in content
    assert b"Name1" not in content

    def longest(value):
        items = (
            value.items()
            if isinstance(value, dict)
            else enumerate(value)
            if isinstance(value, list)
            else ()
        )
        return max(
            [
                len(value) if isinstance(value, list) else 0,
                *(longest(v) for k, v in items if k != "weights"),
            ]
        )

    assert longest(json.loads(content)) < 150


def test_a_project_is_the_same_after_saving(sample, follow_up_run, cases_run, tmp_path):
    table = leave_out(sample, np.array([3]), True)
    runs = (follow_up_run, cases_run, run_on(sample, folds=0, epochs=1))
    project = Project(table, propose_roles(table), runs[2].model.settings, runs)
    save_project(project, tmp_path / "a")
    again = load_project(tmp_path / "a")
    assert (cell_texts(again.table), again.roles, again.settings) == (
        cell_texts(table),
        project.roles,
        project.settings,
    )
    assert cohort_of(again.table).fingerprint == cohort_of(table).fingerprint
    for old, new in zip(runs, again.runs, strict=True):
        assert (new.model, list(map(str, new.story))) == (old.model, list(map(str, old.story)))
        np.testing.assert_equal(vars(new.trace), vars(old.trace))
    np.testing.assert_equal(
        dict(again.runs[0].held_out.forecasts), dict(follow_up_run.held_out.forecasts)
    )


@pytest.mark.parametrize("folder", sorted(FORMATS.glob("v*")), ids=lambda folder: folder.name)
def test_files_of_every_released_format_still_open(folder):
    project, expected = (
        load_project(folder / "project.psobproj"),
        json.loads((folder / "expected.json").read_text()),
    )
    assert load_model(folder / "model.psobp") == project.runs[0].model
    assert [run.model.id for run in project.runs] == expected["ids"]
    for run, ages in zip(project.runs, expected["ages"], strict=True):
        found = forecast(run.model, read_patients(run.model, project.table)).ages[:5]
        assert np.minimum(found, 200) == pytest.approx(np.array(ages))


def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    (tmp_path / "a").write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(Refusal, match="No space left"):
        files.write_bytes(tmp_path / "a", b"new")
    assert [(path.name, path.read_bytes()) for path in tmp_path.iterdir()] == [("a", b"old")]


@pytest.mark.skipif(not hasattr(os, "fork"), reason="it forks a process for each save")
def test_a_killed_save_leaves_the_old_file_or_the_new(tmp_path):
    script = Path(__file__).parents[2] / "killing.py"
    counts = json.loads(subprocess.check_output([sys.executable, script, tmp_path, "200"]))
    assert counts["whole"] == 200
    assert counts["caught writing"] > 20
    assert [path.name for path in tmp_path.iterdir()] == ["a.psobproj"]


@pytest.mark.parametrize("reader", READERS)
def test_mangled_input_gives_a_result_or_a_refusal(reader):
    assert fuzz(reader, 300, random.Random(0)) == []
