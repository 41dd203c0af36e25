import numpy as np
import pytest
from invent import cases_columns, run_on, table_of

from psobp_engine.model.answer import answer
from psobp_engine.runtime.messages import Refusal
from psobp_engine.tables.choices import named_values, typed_value_labels
from psobp_engine.tables.editing.edits import set_up
from psobp_engine.validation.groups import splittable, summarise_by

PATIENT = {"noise": "0", "drink": "2", "weight": "70"}


@pytest.fixture(scope="module")
def table():
    columns = cases_columns()
    table = table_of(columns, sex=np.where(columns["sex"] == "male", 1, 2))
    labels = typed_value_labels("1 = male, 2 = female")
    return set_up(table, at=0, setup=table["sex"].setup.but(value_labels=labels))


@pytest.fixture(scope="module")
def run(table):
    return run_on(table, reducer="none", folds=2, iterations=5, epochs=20)


def test_a_coded_number_is_offered_under_its_labels(run):
    options = run.model.attributes[0].options
    assert {entry: str(title) for entry, title in options.items()} == {"1": "male", "2": "female"}


def test_a_value_between_the_codes_is_refused(run):
    (reason,) = answer(run.model, PATIENT | {"sex": "1.5"}).reasons
    assert str(reason) == "Sex: 1.5 is not one of 1, 2"


def test_an_unknown_code_is_not_said_to_be_one_and_a_half(run):
    (note,) = answer(run.model, PATIENT | {"sex": "?"}).assumed
    assert str(note) == "Sex is missing; assumed the average"


def test_a_coded_number_splits_the_results(table, run):
    assert splittable(table) == ["sex", "drink"]
    assert list(summarise_by(run.held_out, table["sex"])) == ["male", "female"]


def test_a_measurement_in_round_tens_is_not_a_choice():
    assert not named_values(table_of(systolic=[110, 120, 130] * 20)["systolic"])


def test_labels_are_read_as_people_type_them():
    assert typed_value_labels("2＝女，1=男, or not stated") == ((1, "男, or not stated"), (2, "女"))


@pytest.mark.parametrize("text", ["male, female", "1=a, 1=b", "1=a, 2=a", "1="])
def test_unclear_labels_are_refused(text):
    with pytest.raises(Refusal, match="its own label"):
        typed_value_labels(text)


def test_a_patient_may_be_given_by_the_label(run):
    by_label = answer(run.model, PATIENT | {"sex": "Female"})
    assert by_label.ages == answer(run.model, PATIENT | {"sex": "2"}).ages
