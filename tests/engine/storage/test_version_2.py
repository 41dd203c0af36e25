"""What version 2 added: outcomes as people hold them, horizons, the linear path, and visits."""

import pytest
from engine.model.patients import forecast_form
from engine.storage.released import VERSION_2

from psobp_engine.cohort.building import build_cohort
from psobp_engine.cohort.roles import EventCoding, Roles
from psobp_engine.model.earlier_pressures import EARLIER_FIELDS
from psobp_engine.storage.model_file import load_model
from psobp_engine.storage.project_file import load_project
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


def test_a_run_keeps_its_intervals_and_its_rows(project):
    (run,) = project.runs
    outcome = run.held_out.outcome
    assert (outcome.wait - outcome.healthy_wait)[outcome.seen] == pytest.approx(2)
    rows = build_cohort(project.table, project.roles).people.rows
    assert sorted(run.held_out.rows) == rows.tolist()


def test_a_model_keeps_its_horizons_their_figures_and_its_linear_path():
    model = load_model(VERSION_2 / "model.psobp")
    assert model.horizons == (3, 6)
    assert model.validation.horizon == 6
    assert [other.horizon for other in model.validation.other_horizons] == [3]
    assert model.predictor.scorer.linear.coefficients


def test_a_project_of_visits_keeps_its_recipe_and_its_cells_origins():
    project = load_project(VERSION_2 / "visits.psobproj")
    setup = load_setup(VERSION_2 / "visits-setup.json")
    assert project.roles == setup.roles
    assert project.roles.visits.rule.systolic == 135
    assert project.roles.visits.treated[0].values == ("2",)
    assert project.roles.only[0].text == "32.."
    assert project.table.replacements[0].new == setup.replacements[0].new == "man"
    assert project.table.file_of(0, project.table["birth_date"]) == "people.csv"


def test_a_model_of_visits_gives_its_old_risks_from_a_history():
    (run,) = load_project(VERSION_2 / "visits.psobproj").runs
    entries = {"age_at_exam": "50", "sex": "man", "systolic": "128", "diastolic": "78"}
    forecasts = forecast_form(run.model, entries | {EARLIER_FIELDS[0]: "120/75"})
    assert forecasts.risks[0] == pytest.approx([0.147619, 0.415466], abs=1e-5)
