from functools import partial

import pytest

from psobp_engine.tables.editing.edits import set_up


@pytest.fixture
def renamed(app, data):
    """The document, after its forced and cut column 体重 became "mass"."""
    app.set(force_out=("体重",), force_in=("性别",), cuts={"体重": (60.0,)})
    table = app.document.table
    setup = table["体重"].setup.but(name="mass")
    app.document.edit("Rename", partial(set_up, at=table.names.index("体重"), setup=setup))
    return app.document


def test_force_and_cuts_follow_a_new_name(renamed):
    assert renamed.settings.force_out == ("mass",)
    assert renamed.settings.force_in == ("性别",)
    assert renamed.settings.cuts == {"mass": (60.0,)}


def test_they_follow_undo_and_redo(renamed):
    renamed.undo.undo()
    assert renamed.settings.force_out == ("体重",)
    renamed.undo.redo()
    assert renamed.settings.force_out == ("mass",)


def test_a_cut_made_under_the_new_name_survives_undo(app, renamed):
    app.set(cuts={"mass": (70.0,)})
    renamed.undo.undo()
    assert renamed.settings.cuts == {"体重": (70.0,)}
