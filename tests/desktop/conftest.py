import sys

import pytest
from invent import CASES

from psobp_desktop.shell import system_libraries
from psobp_desktop.shell.project_sources import OpenedProject
from psobp_engine.cohort.proposal import propose_roles
from psobp_engine.storage.model_file import save_model
from psobp_engine.storage.project import Project


@pytest.fixture
def app(monkeypatch):
    """A driver of the real window. An exception in any slot fails the test."""
    if problem := system_libraries.obstacle():
        pytest.skip(problem)
    from driver import Driver

    errors = []
    monkeypatch.setattr(sys, "excepthook", lambda _type, error, _traceback: errors.append(error))
    with Driver() as driver:
        yield driver
    if errors:
        raise errors[0]


@pytest.fixture
def data(app):
    """The Data step, on a Chinese export of 60 rows."""
    app.open(CASES / "tables" / "gbk.csv")
    return app.step("data")


@pytest.fixture
def visits(app):
    """The Data step, on 32 visits of 13 people."""
    app.open(CASES / "visits" / "long.csv")
    return app.step("data")


@pytest.fixture
def trained(app, sample, follow_up_run):
    """The driver, with the sample open and one finished run."""
    app.window.show_project(
        OpenedProject(Project(sample, propose_roles(sample), runs=(follow_up_run,)))
    )
    app.settle()
    return app


@pytest.fixture
def form(app, follow_up_run, tmp_path):
    """The clinician's page, on a model of the sample."""
    save_model(follow_up_run.model, tmp_path / "模型（一）.psobp")
    return app.open(tmp_path / "模型（一）.psobp")
