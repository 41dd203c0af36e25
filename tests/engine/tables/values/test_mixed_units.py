import numpy as np
import pytest
from exports import combined

from psobp_engine.tables.cells import Cells
from psobp_engine.tables.column import Column
from psobp_engine.tables.inference import infer_column
from psobp_engine.tables.problems import question_about
from psobp_engine.tables.recipe import read_as
from psobp_engine.tables.setup import Kind


def numbers(values, name="x"):
    return infer_column(name, Cells.of_numbers(np.round(values, 2)), Kind.NUMBER)


def people(median, spread, rows=400, seed=0):
    return median * np.random.default_rng(seed).lognormal(0, spread, rows)


def mixed(truth, factor, rows, name="x"):
    return numbers(np.append(truth[:rows] * factor, truth[rows:]), name)


def answered(column, answer=0):
    spelling = question_about(column).answers[answer].spelling
    return Column(column.setup.but(spelling=spelling), column.cells)


@pytest.mark.parametrize("rows", [4, 60, 190])
@pytest.mark.parametrize(
    ("name", "median", "spread", "factor"),
    [
        ("x", 5.5, 0.2, 18.016),
        ("血糖", 5.5, 0.2, 18.016),
        ("glucose (mg/dL)", 100, 0.2, 1 / 18.016),
        ("x", 5.0, 0.2, 38.67),
        ("tg", 1.4, 0.55, 88.57),
        ("肌酐", 75, 0.2, 1 / 88.4),
        ("x", 165, 0.05, 0.01),
        ("height", 165, 0.05, 1 / 2.54),
        ("x", 125, 0.13, 1 / 7.50062),
        ("dbp", 78, 0.13, 1 / 7.50062),
    ],
)
def test_the_answer_restores_the_true_values(name, median, spread, factor, rows):
    truth = people(median, spread)
    assert answered(mixed(truth, factor, rows, name)).values == pytest.approx(truth, rel=0.03)


@pytest.mark.parametrize(("answer", "factor"), [(0, 2.0), (1, 2.20462)])
def test_a_weight_that_could_be_in_either_unit_is_left_without_a_value(answer, factor):
    truth = people(64, 0.16)
    values = answered(mixed(truth, factor, 130, "weight"), answer).values
    assert np.isnan(values).mean() < 0.1
    assert np.mean(np.abs(values - truth) > 1) < 0.02


def test_one_height_in_metres_is_asked_about():
    assert question_about(mixed(people(165, 0.05), 0.01, 1, "身高"))


def test_the_answer_may_be_that_there_is_one_unit():
    column = answered(mixed(people(5.5, 0.2), 18, 60), answer=-1)
    assert question_about(column) is None
    assert column.values.max() > 100


@pytest.mark.parametrize(
    ("name", "first", "second"),
    [
        ("testosterone", (1.0, 0.4), (17, 0.3)),
        ("ferritin", (45, 0.7), (140, 0.6)),
        ("weight", (58, 0.12), (82, 0.12)),
        ("weight", (28, 0.2), (65, 0.15)),
        ("weight", (80, 0.25), (85, 0.3)),
        ("glucose", (5.2, 0.1), (11, 0.35)),
        ("age", (9, 0.2), (66, 0.12)),
        ("x", (60, 0.14), (120, 0.06)),
        ("crp", (1.5, 1.0), (60, 0.8)),
    ],
)
def test_two_real_peaks_are_not_asked_about(name, first, second):
    values = np.append(people(*first), people(*second, rows=200, seed=1))
    assert question_about(numbers(values, name)) is None


def test_an_answer_settles_the_next_table_too():
    earlier = answered(mixed(people(5.5, 0.2), 18.016, 60)).setup
    truth = people(5.5, 0.2, seed=1)
    assert read_as(mixed(truth, 18.016, 300), earlier).values == pytest.approx(truth, rel=0.02)


def test_an_answer_about_weights_does_not_halve_the_heavy_people_of_a_clean_table():
    earlier = answered(mixed(people(64, 0.16), 2, 130, "weight")).setup
    assert read_as(numbers([60, 120], "weight"), earlier).values.tolist() == [60, 120]


def test_files_in_two_units_raise_the_same_question():
    files = []
    for year, factor in ((2018, 1), (2019, 88.57)):
        values = people(1.4, 0.5, rows=40, seed=year) * factor
        rows = [f"{person};{year}-01-01;{value:.2f}" for person, value in enumerate(values)]
        files.append("|".join(["id;date;tg", *rows]))
    assert np.max(answered(combined(*files)["tg"]).values) < 10
