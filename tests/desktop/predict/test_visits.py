import pytest
from invent_visits import yearly_visits

from psobp_desktop.shell.probes import fill_in
from psobp_engine.model.earlier_pressures import EARLIER_FIELDS
from psobp_engine.storage.model_file import save_model


@pytest.fixture
def page(app, visits_run, tmp_path):
    save_model(visits_run.model, tmp_path / "visits.psobp")
    return app.open(tmp_path / "visits.psobp")


def shown_lines(page):
    return sum(page.form.fields[name].isVisible() for name in EARLIER_FIELDS)


def test_earlier_pressures_are_optional_lines_that_appear_in_turn(page):
    fill_in(page)
    assert page.print.isEnabled()
    assert shown_lines(page) == 1
    first_time = page.answer.ages

    page.form.fields[EARLIER_FIELDS[0]].set_text("138/85")
    assert shown_lines(page) == 2
    assert page.answer.ages[0] < first_time[0]
    assert page.form.titled_entries()["Pressure 1 visit ago, mmHg"] == "138/85"

    page.next.click()
    assert shown_lines(page) == 1


def test_yearly_files_get_one_answer_a_person(app, page, tmp_path):
    frame = yearly_visits(30, years=4, seed=5)
    for year, visits in frame.groupby(frame["visit_date"].str[:4]):
        visits.to_csv(tmp_path / f"{year}.csv", index=False)
    app.file = sorted(tmp_path.glob("20*.csv"))
    page.batch.click()
    app.settle()
    assert len(app.dialog.sheet) == 30
    assert app.dialog.ok.isEnabled()
