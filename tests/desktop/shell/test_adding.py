import pytest
from driver import retype
from invent import CASES

VISITS = CASES / "visits"
LAST_YEAR = VISITS / "year_2021.csv"


@pytest.fixture
def three_years(app):
    app.drop(*(VISITS / f"year_{year}.csv" for year in (2018, 2019, 2020)))
    return app.document


def test_next_years_file_is_added_and_the_roles_stay(app, three_years):
    retype(app.step("data").study.visit_rule.thresholds, "135/85")
    roles = three_years.roles
    app.file = LAST_YEAR
    app.menu("Add files…")
    assert three_years.review.cohort.visits.flow.visits == 32
    assert three_years.roles == roles


def test_a_dropped_file_is_added_with_a_word_about_it(app, three_years):
    app.drop(LAST_YEAR)
    assert app.document is three_years
    assert app.window.status.currentMessage().startswith("Added year_2021.csv to the table.")


def test_adding_is_one_step_of_undo(app, three_years):
    table = three_years.table
    app.drop(LAST_YEAR)
    app.menu("Undo")
    assert three_years.table is table


def test_a_dropped_file_that_does_not_combine_opens_by_itself(app, three_years, tmp_path):
    (tmp_path / "prices.csv").write_text("fruit,price\npear,3\nplum,4\n", "utf-8")
    app.drop(tmp_path / "prices.csv")
    assert app.document.table.name == "prices.csv"


def test_a_second_year_turns_the_first_into_visits(app):
    app.open(VISITS / "year_2018.csv")
    app.file = VISITS / "year_2019.csv"
    app.menu("Add files…")
    assert app.document.roles.visits


def test_import_options_are_off_just_while_files_are_added(app, visits):
    app.drop(LAST_YEAR)
    assert not visits.import_options.isEnabled()
    app.menu("Undo")
    assert visits.import_options.isEnabled()


def test_a_file_dropped_on_the_sample_is_not_mixed_with_it(app):
    app.menu("Open the sample")
    app.drop(VISITS / "long.csv")
    assert not app.document.table.invented
