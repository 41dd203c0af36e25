import pytest
from invent import cases_columns, run_on, table_of

from psobp_desktop.predict.page import PredictPage
from psobp_engine.storage.model_file import save_model


def test_a_bad_file_leaves_the_open_project_alone(app, data, tmp_path):
    (tmp_path / "empty.csv").touch()
    app.open(tmp_path / "empty.csv")
    assert app.window.notices.texts == ["empty.csv is empty."]
    assert len(app.document.table) == 60


@pytest.mark.parametrize(("folds", "reason"), [(0, "not been validated"), (5, "no skill")])
def test_a_model_without_skill_is_refused_with_the_reason(app, tmp_path, folds, reason):
    columns = cases_columns()
    unrelated_onsets = columns["onset_age"][::-1]
    run = run_on(table_of(columns, onset_age=unrelated_onsets), folds=folds)
    save_model(run.model, tmp_path / "m.psobp")
    assert not isinstance(app.open(tmp_path / "m.psobp"), PredictPage)
    assert reason in app.window.notices.texts[0]
