from invent import CASES
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from psobp_desktop.shell.probes import accent_pixels
from psobp_engine.cohort.study import CASES_ONLY


def select_person(step, person):
    people = step.grid.cells.table.columns[0].cells.take(step.grid.cells.rows)
    step.grid.go_to(people.tolist().index(person), 0)


def test_the_flow_goes_from_people_to_onsets(visits):
    texts = [each.text() for each in visits.side.people.flow.findChildren(QLabel)]
    assert texts[:2] == ["People", "13"]
    assert texts[-4:] == ["Included", "10", "New onsets", "6"]


def test_the_timeline_is_that_of_the_selected_rows_person(visits):
    visits.grid.sort(descending=True)
    select_person(visits, "0002")
    people = visits.side.people
    assert people.caption.text() == "Examined at 53.0, last healthy at 54.0, found at 55.0."
    assert people.plot.item("Systolic").yData.tolist() == [132, 136, 140]
    assert accent_pixels(people.plot) > 50


def test_treatment_is_ringed(visits):
    select_person(visits, "0004")
    assert visits.side.people.plot.item("signs")


def test_every_row_can_be_selected(app, visits):
    for place in range(len(app.document.table)):
        visits.grid.go_to(place, 0)
        assert visits.side.people.caption.text()


def test_a_click_on_a_header_turns_to_that_column(visits):
    visits.grid.horizontalHeader().sectionPressed.emit(2)
    assert visits.panel.isVisible()


def test_other_tables_have_no_such_panel(app, visits):
    visits.study.study.choose(CASES_ONLY)
    app.settle()
    assert visits.side.people is None
    assert not visits.side.tabBar().isVisible()


def test_a_combined_cell_names_its_file_and_row(app):
    files = [CASES / "visits" / name for name in ("items_people.csv", "items_results.csv")]
    app.drop(*files)
    cells = app.step("data").grid.cells
    birth = cells.index(0, app.document.table.names.index("出生日期"))
    assert "items_people.csv, row" in birth.data(Qt.ItemDataRole.ToolTipRole)


def test_the_column_of_file_names_is_not_called_an_attribute(app):
    app.drop(*sorted((CASES / "visits").glob("year_*.csv")))
    cells = app.step("data").grid.cells
    at = app.document.table.names.index("source")
    assert cells.headerData(at, Qt.Orientation.Horizontal) == "source\nNot used"
