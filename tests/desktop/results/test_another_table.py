from dataclasses import replace

import numpy as np
from driver import pdf_text, press

from psobp_engine.cohort.proposal import propose_roles
from psobp_engine.storage.project import Project
from psobp_engine.storage.project_file import save_project
from psobp_engine.tables.cells import Cells
from psobp_engine.tables.column import Column
from psobp_engine.tables.export import Sheet, save_sheet
from psobp_engine.tables.meaning import Meaning
from psobp_engine.tables.sample import sample_table


def try_on(app, path, table=None):
    if table is not None:
        save_sheet(Sheet.of_table(table), path)
    step = app.step("results")
    app.file = path
    step.test.click()
    app.settle()
    return step


def with_texts(table, meaning, texts):
    columns = [
        Column(each.setup, Cells.of(texts)) if each.setup.meaning is meaning else each
        for each in table.columns
    ]
    return replace(table, columns=tuple(columns))


def test_the_training_table_gets_no_verdict(trained, sample, tmp_path):
    step = try_on(trained, tmp_path / "same.csv", sample)
    assert "were in training" in step.verdict.text()
    assert "held-out" not in step.detail.text()
    assert not step.tabs.accuracy.view.tables


def test_a_table_without_pressures_is_warned_of_here_and_in_the_report(trained, tmp_path):
    strangers = sample_table(seed=1)
    table = with_texts(strangers, Meaning.SYSTOLIC, [""] * len(strangers))
    step = try_on(trained, tmp_path / "new.csv", table)
    assert "No row is in the training table" in step.detail.text()
    assert "No tested row has" in step.notices.texts[-1]

    trained.file = tmp_path / "report.pdf"
    step.report.click()
    trained.dialog.ok.click()
    trained.settle()
    assert "No tested row has" in pdf_text(trained.file)


def test_a_question_comes_with_a_way_to_answer_it(trained, sample, tmp_path):
    table = with_texts(sample, Meaning.EVENT, (np.arange(len(sample)) % 3 + 4).tolist())
    step = try_on(trained, tmp_path / "coded.csv", table)
    assert "save it as a project" in step.notices.texts[0]


def test_the_other_project_is_asked_for_its_password(trained, tmp_path):
    strangers = sample_table(seed=1)
    save_project(Project(strangers, propose_roles(strangers)), tmp_path / "new.psobproj", "secret")
    trained.passwords = ["secret"]
    assert try_on(trained, tmp_path / "new.psobproj").external.validation


def test_a_project_can_be_the_other_table(trained, tmp_path):
    strangers = sample_table(seed=1)
    save_project(Project(strangers, propose_roles(strangers)), tmp_path / "new.psobproj")
    assert try_on(trained, tmp_path / "new.psobproj").external.validation


def test_a_test_can_be_removed_and_undo_brings_it_back(trained, tmp_path):
    assert not trained.step("results").remove_test.isVisible()
    try_on(trained, tmp_path / "kept.csv", sample_table(seed=1))
    step = try_on(trained, tmp_path / "wrong.csv", sample_table(seed=2))
    document = trained.document
    kept, wrong = document.project.results_of(document.run).tests

    step.remove_test.click()
    assert document.project.results_of(document.run).tests == (kept,)
    assert step.external is None

    document.undo.undo()
    assert document.project.results_of(document.run).tests == (kept, wrong)
    assert step.external is wrong


def test_an_error_does_not_hide_that_the_results_are_out_of_date(trained, tmp_path):
    grid = trained.step("data").grid
    grid.go_to(0, 0)
    grid.delete_rows()
    (tmp_path / "empty.csv").touch()
    step = try_on(trained, tmp_path / "empty.csv")
    assert "is empty" in step.notices.texts[0]
    assert "Out of date" in step.notices.texts[-1]

    press(step, "Dismiss")
    assert "is empty" not in step.notices.texts[0]
    assert "Out of date" in step.notices.texts[-1]
