from psobp_desktop.shell.project_sources import OpenedProject
from psobp_engine.cohort.proposal import propose_roles
from psobp_engine.storage.project import Project


def test_before_training_the_step_says_whether_there_are_enough_onsets(app, sample):
    app.window.show_project(OpenedProject(Project(sample, propose_roles(sample))))
    app.settle()
    assert "There are enough onsets" in app.step("training").notices.texts[0]


def test_after_training_the_verdict_takes_its_place(trained):
    assert "Riley" not in "".join(trained.step("training").notices.texts)
