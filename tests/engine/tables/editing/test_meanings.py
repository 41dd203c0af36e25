import pandas as pd
import pyreadstat
import pytest
from invent import table_of

from psobp_engine.tables.editing.edits import set_up
from psobp_engine.tables.meaning import Meaning
from psobp_engine.tables.reading import read_table
from psobp_engine.tables.setup import ColumnSetup, Kind
from psobp_engine.tables.values.vocabulary import title_for


def pressures(header):
    return table_of({header: [120, 135, 150]})


def edited(table, **changes):
    return set_up(table, 0, table.columns[0].setup.but(**changes))


def meaning_in(table):
    return table.columns[0].setup.meaning


@pytest.mark.parametrize(
    ("header", "meaning"),
    [
        ("SBP (mmHg)", Meaning.SYSTOLIC),
        ("收缩压", Meaning.SYSTOLIC),
        ("TJ008", Meaning.SYSTOLIC),
        ("v1", Meaning.NONE),
    ],
)
def test_a_meaning_is_proposed_from_the_header(header, meaning):
    assert meaning_in(pressures(header)) is meaning


@pytest.mark.parametrize(("header", "meaning"), [("v1", Meaning.WEIGHT), ("sbp", Meaning.SYSTOLIC)])
def test_a_files_label_gives_the_meaning_only_where_the_header_does_not(tmp_path, header, meaning):
    path = tmp_path / "labelled.sav"
    frame = pd.DataFrame({header: [90.0, 95.0, 110.0]})
    pyreadstat.write_sav(frame, str(path), column_labels=["Body weight"])
    assert meaning_in(read_table(path)) is meaning


def test_a_new_label_gives_a_meaningless_header_its_meaning():
    assert meaning_in(edited(pressures("v1"), label="Systolic")) is Meaning.SYSTOLIC


def test_a_meaning_survives_a_rename_to_a_meaningless_name():
    assert meaning_in(edited(pressures("sbp"), name="v1")) is Meaning.SYSTOLIC


def test_a_meaning_survives_a_change_of_kind():
    renamed = edited(pressures("sbp"), name="v1")
    assert meaning_in(edited(renamed, kind=Kind.CATEGORY)) is Meaning.SYSTOLIC


def test_a_meaning_follows_a_rename_to_a_meaningful_name():
    assert meaning_in(edited(pressures("sbp"), name="dbp")) is Meaning.DIASTOLIC


@pytest.mark.parametrize("chosen", [Meaning.GLUCOSE, Meaning.NONE])
@pytest.mark.parametrize(
    "later_edit",
    [{}, {"unit": "kPa"}, {"kind": Kind.CATEGORY}, {"name": "v1"}, {"name": "systolic"}],
)
def test_a_chosen_meaning_stays(chosen, later_edit):
    table = edited(pressures("sbp"), meaning=chosen)
    assert meaning_in(edited(table, **later_edit)) is chosen


def test_a_meaning_chosen_together_with_a_new_name_wins():
    table = edited(pressures("sbp"), name="dbp", meaning=Meaning.GLUCOSE)
    assert meaning_in(table) is Meaning.GLUCOSE


@pytest.mark.parametrize(
    ("name", "meaning", "label", "title"),
    [
        ("v1", Meaning.SYSTOLIC, "", "Systolic pressure"),
        ("sbp", Meaning.NONE, "", "Sbp"),
        ("sbp", Meaning.SYSTOLIC, "Upper reading", "Upper reading"),
        ("left_systolic", Meaning.SYSTOLIC, "", "Left systolic"),
        ("体重(kg)", Meaning.WEIGHT, "", "体重"),
        ("waist_size_cm", Meaning.NONE, "", "Waist size"),
    ],
)
def test_a_title_is_the_label_or_the_meaning_or_the_header(name, meaning, label, title):
    setup = ColumnSetup(name=name, kind=Kind.NUMBER, meaning=meaning, label=label)
    assert str(title_for(setup)) == title
