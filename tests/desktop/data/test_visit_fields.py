from driver import press, retype
from invent import CASES
from invent_visits import yearly_visits
from PySide6.QtCore import Qt

from psobp_desktop.data.study_bar import VISITS
from psobp_engine.cohort.study import CASES_ONLY
from psobp_engine.cohort.visit_roles import Sign


def flow(app):
    app.settle()
    return app.document.review.cohort.visits.flow


def tick(choice, name):
    choice.columns.aboutToShow.emit()
    next(entry for entry in choice.columns.actions() if entry.text() == name).trigger()


def test_the_proposed_columns_are_shown(visits):
    assert visits.study.study.value == VISITS
    assert visits.study.visit_columns.choices["visit_date"].value == "体检日期"
    assert visits.study.visit_rule.signs["treated"].text().startswith("服降压药")


def test_the_kind_of_table_switches_both_ways(app, visits):
    proposed = app.document.roles
    visits.study.study.choose(CASES_ONLY)
    assert app.document.roles.visits is None
    assert visits.study.visit_rule.isHidden()
    visits.study.study.choose(VISITS)
    assert app.document.roles == proposed


def test_a_table_that_is_not_of_visits_says_what_it_lacks(app, data):
    data.study.study.choose(VISITS)
    app.settle()
    assert data.notices.texts


def test_lower_thresholds_leave_fewer_healthy(app, visits):
    retype(visits.study.visit_rule.thresholds, "130/80")
    assert flow(app).included < 10


def test_unlikely_thresholds_are_refused(app, visits):
    retype(visits.study.visit_rule.thresholds, "14/9")
    assert "mmHg" in app.window.notices.texts[0]
    assert visits.study.visit_rule.thresholds.text() == "140/90"


def test_confirmation_can_be_undone(app, visits):
    visits.study.visit_rule.confirmed.click()
    assert flow(app).onsets < 6
    app.menu("Undo")
    assert not visits.study.visit_rule.confirmed.isChecked()


def test_a_role_can_have_several_signs(app, visits):
    diagnosed = visits.study.visit_rule.signs["diagnosed"]
    tick(diagnosed, "服降压药")
    assert len(app.document.roles.visits.diagnosed) == 2
    tick(diagnosed, "高血压史")
    assert app.document.roles.visits.diagnosed == (Sign(column="服降压药"),)


def test_a_coded_diagnosis_is_asked_about(app, tmp_path):
    text = (CASES / "visits" / "long.csv").read_text("utf-8")
    text = text.replace(",否,", ",1,").replace(",是,", ",2,")
    (tmp_path / "coded.csv").write_text(text, "utf-8")
    app.open(tmp_path / "coded.csv")
    press(app.step("data").notices, "“2”")
    assert flow(app).onsets == 6


def test_the_grid_and_the_panel_name_a_visit_role(app, visits):
    at = app.document.table.names.index("体检日期")
    visits.grid.select_column(at)
    assert visits.grid.cells.headerData(at, Qt.Orientation.Horizontal).endswith("Visit date")
    assert visits.panel.role.value == "visit_date"


def open_with(app, folder, **columns):
    frame = yearly_visits(150)
    frame.assign(**columns).to_csv(folder / "visits.csv", index=False)
    app.open(folder / "visits.csv")
    return app.step("data").notices


def test_a_treatment_coded_1_and_2_is_one_question(app, tmp_path):
    notices = open_with(app, tmp_path, bp_medication=lambda frame: 1 + frame.index % 50 // 49)
    assert app.document.cohort is None
    press(notices, "“2”")
    app.settle()
    assert app.document.cohort.roles.visits.treated[0].values == ("2",)


def test_a_diagnosis_that_never_changes_is_one_question(app, tmp_path):
    def ever(frame):
        return frame["id"].str.endswith("7").astype(int)

    notices = open_with(app, tmp_path, hypertension=ever)
    press(notices, "Known then")
    with_diagnosis = flow(app).included
    app.document.undo.undo()
    app.settle()
    press(notices, "Known only later")
    assert flow(app).included > with_diagnosis
    assert "hypertension" not in app.document.cohort.people.names
