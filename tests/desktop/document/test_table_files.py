import pytest
import xlsxwriter
from invent import CASES

from psobp_desktop.document.table_edit import TableOrigin
from psobp_desktop.document.table_files import read_as_one
from psobp_engine.cohort.building import build_cohort
from psobp_engine.cohort.proposal import propose_roles
from psobp_engine.runtime.control import Control
from psobp_engine.tables.reading import read_table

YEARS = {str(year): f"visits/year_{year}.csv" for year in range(2018, 2022)}
ITEMS = {"people": "visits/items_people.csv", "results": "visits/items_results.csv"}


def read_book(folder, file_by_sheet):
    """A workbook of these files, after a sheet of explanations."""
    with xlsxwriter.Workbook(folder / "book.xlsx") as book:
        book.add_worksheet("about").write_column(0, 0, ["note", "Exported in March"])
        for name, file in file_by_sheet.items():
            sheet = book.add_worksheet(name)
            for at, column in enumerate(read_table(CASES / file).columns):
                sheet.write_column(0, at, [column.name, *column.cells.tolist()])
    return read_as_one([folder / "book.xlsx"], Control())


@pytest.mark.parametrize("sheets", [YEARS, ITEMS])
def test_sheets_that_are_visits_together_are_combined(tmp_path, sheets):
    table = read_book(tmp_path, sheets).table
    flow = build_cohort(table, propose_roles(table)).visits.flow
    assert flow.included == 10
    assert flow.onsets == 6


def test_a_note_names_the_combined_sheets(tmp_path):
    note = read_book(tmp_path, YEARS).table.notes[0]
    assert note.values["sheets"] == list(YEARS)


def test_other_workbooks_open_with_their_largest_sheet(tmp_path):
    read = read_book(tmp_path, {"cases": "tables/gbk.csv", "people": "visits/items_people.csv"})
    assert read.origin is TableOrigin.ONE_TABLE
    assert len(read.table) == 60


def test_a_copy_of_one_year_does_not_pass_for_visits(tmp_path):
    read = read_book(tmp_path, {"raw": YEARS["2018"], "copy": YEARS["2018"]})
    assert read.origin is TableOrigin.ONE_TABLE
