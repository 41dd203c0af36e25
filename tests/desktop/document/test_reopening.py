"""Save then reopen restores everything visible, whatever was done before."""

import random
from dataclasses import replace
from functools import partial

import numpy as np
import pytest
from PySide6.QtWidgets import QComboBox, QLabel, QMessageBox

from psobp_desktop.widgets.listing import Listing
from psobp_engine.settings.settings import PRESETS
from psobp_engine.storage.project_file import load_project, save_project
from psobp_engine.tables.editing.edits import set_up
from psobp_engine.tables.export import Sheet, save_sheet
from psobp_engine.tables.sample import sample_table

QUICK = PRESETS["paper"].but(iterations=2, epochs=3, folds=2, reducer="greedy", particles=5)
EXPERIMENTS = ("hidden_nodes", "automatic_search", "compare_methods")
STEPS_BETWEEN_REOPENINGS = 7


class Analyst:
    """Each `do_` method is one thing that can be done in the window."""

    def __init__(self, app, folder, seed):
        self.app = app
        self.folder = folder
        self.random = random.Random(seed)
        app.reply = QMessageBox.StandardButton.Yes
        app.document.set_settings(QUICK.but(force_in=("sex",)))

    def do_train(self):
        self.app.train(seed=self.random.randrange(100))

    def do_stop_a_run(self):
        if run := self.app.document.run:
            model = run.model.but(validation=None, stopped_early=True)
            stopped = replace(run, model=model, held_out=None, trace=replace(run.trace))
            self.app.document.add_run(stopped)

    def do_rename(self):
        table = self.app.document.table
        at = self.random.randrange(len(table.columns))
        setup = table.columns[at].setup.but(name=table.names[at] + "甲")
        self.app.document.edit("Rename", partial(set_up, at=at, setup=setup))

    def do_undo(self):
        self.app.document.undo.undo()

    def do_redo(self):
        self.app.document.undo.redo()

    def do_restore(self):
        self._select_a_run().restore.click()

    def do_delete(self):
        self._select_a_run().delete.click()

    def do_reduce(self):
        self.app.step("reduction")

    def do_hidden_nodes(self):
        self._experiment("hidden_nodes", amount=None)

    def do_automatic_search(self):
        self._experiment("automatic_search", amount=0.01)

    def do_compare_methods(self):
        self._experiment("compare_methods", amount=2)

    def do_test(self):
        self.app.file = self.folder / f"clinic {self.random.randrange(2)}.csv"
        save_sheet(Sheet.of_table(sample_table(seed=self.random.randrange(1, 9))), self.app.file)
        self.app.step("results").test.click()

    def do_choose_a_source(self):
        self._choose(self.app.step("results").source)

    def do_split(self):
        self._choose(self.app.step("results").split)

    def _choose(self, choice):
        if choice.isVisible() and choice.isEnabled():
            choice.setCurrentIndex(self.random.randrange(choice.count()))
            choice.choose(choice.value)

    def _select_a_run(self):
        history = self.app.step("training").live.history
        if runs := self.app.document.project.runs:
            history.listing.choose(self.random.randrange(len(runs)))
        return history

    def _experiment(self, name, amount):
        tab = getattr(self.app.step("training"), name).contents
        if amount:
            tab.amount.offer({amount: ""})
            tab.amount.select(amount)
        tab.run.click()


def cells(listing):
    return list(listing.sheet.rows(lambda text, _is_numeric: text)) if listing.sheet.names else []


def contents(widget):
    labels = [each.text() for each in widget.findChildren(QLabel) if each.isVisibleTo(widget)]
    return labels + [
        cells(each) for each in widget.findChildren(Listing) if each.isVisibleTo(widget)
    ]


def curves(plot):
    return [np.nan_to_num(np.hstack(item.getData())).tolist() for item in plot.listDataItems()]


def visible(app):
    document = app.document
    training = app.step("training")
    seen = {name: contents(getattr(training, name).contents) for name in EXPERIMENTS}
    seen["runs"] = cells(training.live.history.listing)
    seen["settings"] = document.settings
    seen["columns"] = document.table.names
    seen["settings of runs"] = [document.settings_of(run) for run in document.project.runs]
    if reduction := document.reduction:
        seen["reduction"] = str(reduction.analysis.verdicts), str(reduction.cost)
    results = app.step("results")
    seen["results"] = contents(results)
    if document.run:
        seen["choices"] = [box.currentText() for box in results.findChildren(QComboBox)]
        seen["sources"] = results.source.count()
        seen["plots"] = [curves(plot) for plot in results.tabs.accuracy.view.charts]
    return seen


def reopen(app, path):
    save_project(app.document.project, path)
    app.document.mark_saved(app.document.project, None)
    app.open(path)


@pytest.mark.parametrize("seed", [0, 1])
def test_reopening_restores_everything_visible(trained, tmp_path, seed):
    analyst = Analyst(trained, tmp_path, seed)
    steps = [name for name in vars(Analyst) if name.startswith("do_")]
    analyst.random.shuffle(steps)
    for count, name in enumerate(steps, start=1):
        getattr(analyst, name)()
        trained.settle()
        if count % STEPS_BETWEEN_REOPENINGS == 0:
            before = visible(trained)
            reopen(trained, tmp_path / f"{count}.psobproj")
            assert visible(trained) == before, steps[:count]
            assert not trained.document.modified


def test_tests_and_their_split_outlast_a_restyle_and_a_reopening(trained, tmp_path):
    analyst = Analyst(trained, tmp_path, seed=0)
    for _ in range(2):
        analyst.do_test()
        trained.settle()
    trained.step("results").split.choose("sex")
    trained.settle()
    before = visible(trained)
    trained.window.restyle()
    assert visible(trained) == before
    reopen(trained, tmp_path / "a.psobproj")
    assert visible(trained) == before
    assert len(trained.step("results").groups) == 2
    project = load_project(tmp_path / "a.psobproj")
    assert len(project.results_of(project.run_in_use).tests) == 2


def test_a_reopened_experiment_knows_when_it_is_out_of_date(trained, tmp_path):
    Analyst(trained, tmp_path, seed=0).do_automatic_search()
    trained.settle()
    assert trained.document.modified
    reopen(trained, tmp_path / "a.psobproj")
    tab = trained.step("training").automatic_search.contents
    assert not tab.notices.texts
    trained.document.set_roles("Leave out", trained.document.roles.but(unused=("sex",)))
    trained.settle()
    assert tab.notices.texts


def test_a_reopened_reduction_is_shown_without_being_computed_again(trained, tmp_path):
    Analyst(trained, tmp_path, seed=0).do_reduce()
    before = contents(trained.step("reduction"))
    reopen(trained, tmp_path / "a.psobproj")
    assert contents(trained.step("reduction")) == before
    assert not trained.document.modified
