from dataclasses import asdict

import numpy as np
import pytest
from engine.survival.clinic import every, seen_at
from invent import cell_texts, cohort_of, run_on

from psobp_engine.cohort.proposal import propose_roles
from psobp_engine.storage.project import Project
from psobp_engine.storage.project_file import load_project, save_project
from psobp_engine.tables.editing.edits import leave_out
from psobp_engine.validation.summary import summarise


@pytest.fixture(scope="module")
def project(sample, follow_up_run, cases_run):
    table = leave_out(sample, np.array([3]), out=True)
    unvalidated_run = run_on(sample, folds=0, epochs=1)
    visits_run = run_on(seen_at(every(2, 12), rows=300).table())
    return Project(
        table=table,
        roles=propose_roles(table),
        settings=unvalidated_run.model.settings,
        runs=(follow_up_run, cases_run, unvalidated_run, visits_run),
    )


@pytest.fixture(scope="module")
def reopened(project, tmp_path_factory):
    path = tmp_path_factory.mktemp("project") / "without a suffix"
    save_project(project, path)
    return load_project(path)


def test_the_table_is_the_same_after_saving(project, reopened):
    assert cell_texts(reopened.table) == cell_texts(project.table)
    assert cohort_of(reopened.table).fingerprint == cohort_of(project.table).fingerprint


def test_roles_and_settings_are_the_same_after_saving(project, reopened):
    assert reopened.roles == project.roles
    assert reopened.settings == project.settings


def test_the_runs_are_the_same_after_saving(project, reopened):
    for old, new in zip(project.runs, reopened.runs, strict=True):
        assert new.model == old.model
        assert [str(line) for line in new.story] == [str(line) for line in old.story]
        np.testing.assert_equal(asdict(new.trace), asdict(old.trace))


def test_held_out_forecasts_are_the_same_after_saving(project, reopened):
    old = project.runs[0].held_out
    new = reopened.runs[0].held_out
    np.testing.assert_equal(dict(new.forecasts), dict(old.forecasts))


def test_onsets_between_visits_give_the_same_figures_after_saving(project, reopened):
    old = project.runs[-1].held_out
    new = reopened.runs[-1].held_out
    assert old.outcome.between_visits.any()
    np.testing.assert_equal(vars(new.outcome), vars(old.outcome))
    assert new.scoring == old.scoring
    assert summarise(new) == summarise(old)
