import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from invent import cell_texts
from PySide6.QtWidgets import QApplication

from psobp_desktop.document import document as document_module
from psobp_desktop.document.step_name import StepName
from psobp_desktop.runtime.jobs import JobName
from psobp_engine.tables.setup import Kind


def snapshot(document):
    """All that undo must restore."""
    table = document.table
    return {
        "cells": cell_texts(table),
        "setups": [column.setup for column in table.columns],
        "left out": table.left_out.tolist(),
        "roles": document.roles,
    }


EDITS = {
    "clear": lambda data: data.grid.clear_cells(),
    "paste": lambda data: data.grid.paste(),
    "delete rows": lambda data: data.grid.delete_rows(),
    "delete columns": lambda data: data.grid.delete_columns(),
    "leave out": lambda data: data.grid.leave_out(True),
    "insert a row": lambda data: data.grid.insert_row(False),
    "change a kind": lambda data: data.panel.kind.choose(Kind.TEXT),
    "change a role": lambda data: data.panel.role.choose("event"),
}
EDIT_AT_A_CELL = st.tuples(st.sampled_from(list(EDITS)), st.integers(0, 40), st.integers(0, 3))


@pytest.mark.parametrize("in_background", [False, True])
@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=12)
@given(moves=st.lists(EDIT_AT_A_CELL, max_size=8))
def test_undo_restores_any_sequence_of_edits(app, data, monkeypatch, in_background, moves):
    monkeypatch.setattr(document_module, "_QUICK_CELLS", 0 if in_background else 10**6)
    document = app.document
    before = snapshot(document)
    QApplication.clipboard().setText("1\tx\n2\ty\n")
    for edit, row, column in moves:
        last_column = data.grid.cells.columnCount() - 1
        data.grid.go_to(row, min(column, last_column))
        EDITS[edit](data)
        document.jobs.finish(JobName.EDIT)
    after = snapshot(document)
    steps = document.undo.index()
    document.undo.setIndex(0)
    assert snapshot(document) == before
    document.undo.setIndex(steps)
    assert snapshot(document) == after
    document.undo.setIndex(0)  # the next example shares this document


def test_results_go_out_of_date_with_their_data_and_come_back_with_undo(trained):
    grid = trained.step("data").grid
    grid.go_to(0, 3)
    grid.clear_cells()
    assert "Out of date" in trained.step("results").notices.texts[-1]
    assert "out of date" in trained.window.workspace.rail.buttons[StepName.PREDICT].text()
    trained.menu("Undo")
    assert "Out of date" not in trained.step("results").notices.texts[-1]


def test_a_reduction_is_out_of_date_only_after_a_setting_that_it_uses(trained):
    trained.set(epochs=5, folds=2)
    trained.step("reduction")
    trained.step("data")
    trained.set(hidden=3)
    assert trained.document.reduction
    trained.set(bins=trained.document.settings.bins + 1)
    assert trained.document.reduction is None
