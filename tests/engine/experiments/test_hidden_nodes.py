import pytest
from engine.experiments.quick import QUICK_PAPER
from invent import cases_columns, cases_table, cohort_of, table_of

from psobp_engine.experiments.confirmation import reserve
from psobp_engine.experiments.hidden_nodes import search_hidden
from psobp_engine.runtime.control import Control

ROWS = 200


@pytest.fixture(scope="module")
def search():
    return search_hidden(cohort_of(cases_table(ROWS)), QUICK_PAPER, Control())


@pytest.fixture(scope="module")
def spoilt_search():
    """The same search, with the reserved people's onsets 30 years later."""
    columns = cases_columns(ROWS)
    reserved = reserve(cohort_of(table_of(columns)), QUICK_PAPER).reserved
    columns["onset_age"][reserved.rows] += 30
    return search_hidden(cohort_of(table_of(columns)), QUICK_PAPER, Control())


def test_it_tries_the_papers_sizes(search):
    assert search.sizes == list(range(3, 21))


def test_the_reserved_people_take_no_part_in_the_choice(search, spoilt_search):
    errors = [trial.error for trial in search.trials]
    assert [trial.error for trial in spoilt_search.trials] == errors


def test_the_choice_is_confirmed_on_the_reserved_people(search, spoilt_search):
    assert spoilt_search.confirmation.error.low > search.confirmation.error.high
