from pathlib import Path

import pytest

from psobp_engine.tables.meaning import CHOOSABLE


def inspect_columns(psobp, arguments):
    columns = psobp.json(f"inspect {arguments}")["columns"]
    return {column["name"]: column for column in columns}


def test_meanings_are_proposed_from_the_headers(psobp):
    columns = inspect_columns(psobp, "cases.csv")
    assert columns["weight"]["meaning"] == "weight"
    assert columns["noise"]["meaning"] == "none"


@pytest.mark.parametrize("meaning", CHOOSABLE)
def test_a_chosen_meaning_replaces_the_proposed_one(psobp, meaning):
    columns = inspect_columns(psobp, f"cases.csv --meaning weight={meaning}")
    assert columns["weight"]["meaning"] == meaning
    assert columns["sex"]["meaning"] == "sex"


def test_one_column_takes_both_a_meaning_and_a_kind(psobp):
    columns = inspect_columns(psobp, "cases.csv --meaning noise=diet --kind noise=text")
    assert columns["noise"]["meaning"] == "diet"
    assert columns["noise"]["kind"] == "text"


def test_a_derived_column_takes_a_meaning(psobp):
    Path("dates.csv").write_text("born,seen\n1960-04-03,2000-03-04\n")
    columns = inspect_columns(psobp, "dates.csv --derive x=age(born,seen) --meaning x=onset_age")
    assert columns["x"]["meaning"] == "onset_age"


@pytest.mark.parametrize("meaning", ["pressure", "exam_age", ""])
def test_a_bad_meaning_is_refused_with_all_the_good_ones(psobp, meaning):
    reason = psobp.refusal(f"inspect cases.csv --meaning noise={meaning}")
    assert f"“{meaning}”" in reason
    assert reason.endswith(f": {', '.join(CHOOSABLE)}.")
