from dataclasses import replace
from functools import partial

import pytest
from PySide6.QtWidgets import QMessageBox

from psobp_engine.tables.editing.edits import set_up


def copy_of(run, **model_changes):
    return replace(run, trace=replace(run.trace), model=run.model.but(**model_changes))


def rename(document, old, new):
    setup = document.table[old].setup.but(name=new)
    document.edit("Rename", partial(set_up, at=document.table.names.index(old), setup=setup))


@pytest.fixture
def document(trained, follow_up_run):
    """With two validated runs, saved while the second is in use."""
    document = trained.document
    document.add_run(copy_of(follow_up_run))
    document.mark_saved(document.project, None)
    return document


def test_choosing_a_run_is_a_change_to_save(document):
    document.choose_run(document.project.runs[0])
    assert document.modified


def test_choosing_the_saved_run_again_leaves_nothing_to_save(document):
    for run in document.project.runs:
        document.choose_run(run)
    assert not document.modified


@pytest.mark.parametrize("stopped_early", [True, False], ids=["fitting", "validating"])
def test_a_stopped_run_is_kept_but_does_not_replace_a_validated_one(document, stopped_early):
    validated = document.run
    document.add_run(copy_of(validated, validation=None, stopped_early=stopped_early))
    assert document.run is validated
    assert len(document.project.runs) == 3


def test_a_finished_run_without_folds_is_used(document):
    settings = document.run.model.settings.but(folds=0)
    run = copy_of(document.run, validation=None, settings=settings)
    document.add_run(run)
    assert document.run is run


def test_deleting_the_run_in_use_falls_back_on_a_validated_one(document):
    first, second = document.project.runs
    document.add_run(copy_of(second, validation=None, stopped_early=True))
    document.delete_runs([second])
    assert document.run is first


def test_undoing_a_deletion_leaves_nothing_to_save(document):
    document.delete_runs(list(document.project.runs))
    document.undo.undo()
    assert not document.modified


def test_undoing_a_deletion_keeps_a_later_run_in_use(document):
    first, second = document.project.runs
    document.delete_runs([second])
    later = copy_of(first)
    document.add_run(later)
    document.undo.undo()
    assert document.project.runs == (first, second, later)
    assert document.run is later


def test_deleting_a_run_is_no_edit_of_the_table(document):
    document.delete_runs([document.run])
    assert not document.has_table_edits


def test_only_deleting_the_run_in_use_asks_first(trained, document):
    history = trained.step("training").live.history
    trained.reply = QMessageBox.StandardButton.No
    for _ in range(2):
        history.listing.choose(0)
        history.delete.click()
    assert len(trained.questions) == 1
    assert len(document.project.runs) == 1


def test_restored_settings_follow_a_renamed_column(trained, document):
    settings = document.run.model.settings.but(force_in=("sex",))
    document.add_run(copy_of(document.run, settings=settings))
    rename(document, "sex", "gender")
    history = trained.step("training").live.history
    history.listing.choose(2)
    history.restore.click()
    assert document.settings.force_in == ("gender",)

    document.undo.undo()
    assert document.settings_of(document.run) == settings


def test_a_run_follows_a_column_that_was_renamed_while_it_trained(trained, document):
    trained.set(force_in=("sex",), iterations=2, epochs=3, folds=0)
    trained.step("training").start.click()
    rename(document, "sex", "gender")
    trained.settle()
    assert document.settings_of(document.run).force_in == ("gender",)
