"""What version 2 added: outcomes as people hold them, horizons and the linear path."""

import pytest
from engine.storage.released import VERSION_2

from psobp_engine.cohort.building import build_cohort
from psobp_engine.cohort.roles import EventCoding, Roles
from psobp_engine.storage.model_file import load_model
from psobp_engine.storage.project import load_project
from psobp_engine.storage.setup_file import load_setup

ROLES = Roles(
    time="follow_up_months",
    event="status",
    event_coding=EventCoding(onset=("2",), none=("1",)),
    exam_age="age_at_exam",
    last_healthy="age_last_healthy",
    horizons=(3, 6),
)


@pytest.fixture(scope="module")
def project():
    return load_project(VERSION_2 / "project.psobproj")


def test_a_project_and_a_set_up_keep_how_the_outcome_is_read(project):
    assert project.roles == ROLES
    assert load_setup(VERSION_2 / "setup.json").roles == ROLES


def test_a_run_keeps_its_intervals_and_is_not_out_of_date(project):
    (run,) = project.runs
    outcome = run.held_out.outcome
    assert (outcome.wait - outcome.healthy_wait)[outcome.seen] == pytest.approx(2)
    assert run.fingerprint == build_cohort(project.table, project.roles).fingerprint


def test_a_model_keeps_its_horizons_their_figures_and_its_linear_path():
    model = load_model(VERSION_2 / "model.psobp")
    assert model.horizons == (3, 6)
    assert model.validation.horizon == 6
    assert [other.horizon for other in model.validation.other_horizons] == [3]
    assert model.predictor.scorer.linear.coefficients
