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


def test_the_order_of_dates_holds_for_a_column_that_is_made_a_date(psobp):
    Path("dates.csv").write_text("x,y\n03/04/1960,1\nsoon,2\nlater,3\n")
    psobp.run("export dates.csv --kind x=date --dates day-first --out out.csv")
    assert "1960-04-03" in Path("out.csv").read_text("utf-8")


def test_the_decimal_mark_holds_for_a_column_that_is_made_a_number(psobp):
    Path("numbers.csv").write_text("x;y\n1,250;1\nsome;2\nmany;3\n")
    columns = inspect_columns(psobp, "numbers.csv --kind x=number --decimal comma")
    assert columns["x"]["mean"] == 1.25


def test_missing_codes_add_to_those_that_a_column_has(psobp):
    Path("codes.csv").write_text("x,y\n11,1\n12,2\n13,3\n")
    columns = inspect_columns(psobp, "codes.csv --missing x=11 --missing x=12")
    assert columns["x"]["missing"] == 2


def test_the_order_of_one_files_dates_does_not_settle_anothers(psobp):
    Path("a.csv").write_text("id,date,sbp\n1,25/04/2018,120\n2,26/04/2018,125\n")
    Path("b.csv").write_text("id,date,sbp\n1,03/04/2019,122\n2,05/06/2019,127\n")
    [question] = psobp.json("inspect a.csv b.csv --decimal point")["questions"]
    assert "03/04/2019" in question
