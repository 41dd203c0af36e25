import numpy as np
import pytest
from invent import table_of

from psobp_engine.model.attribute import Attribute
from psobp_engine.model.form_intake import read_form
from psobp_engine.model.intake import find_columns
from psobp_engine.model.matching import matched_columns, read_for
from psobp_engine.model.published import framingham_2008
from psobp_engine.model.scale_doubts import scale_doubts
from psobp_engine.tables.column import Column
from psobp_engine.tables.setup import ColumnSetup, Kind
from psobp_engine.tables.values.vocabulary import propose_meaning


def number(name, typical, unit="", **more):
    setup = ColumnSetup(name=name, kind=Kind.NUMBER, meaning=propose_meaning(name), unit=unit)
    usual = (0.72 * typical, 1.35 * typical)
    accepted = (0.4 * typical, 2.5 * typical)
    return Attribute(
        setup=setup, typical=typical, usual=usual, accepted=accepted, missing_share=0, **more
    )


def category(name, *levels, **more):
    meaning = propose_meaning(name)
    setup = ColumnSetup(name=name, kind=Kind.CATEGORY, meaning=meaning, levels=levels)
    span = (0, len(levels) - 1)
    return Attribute(setup=setup, typical=0, usual=span, accepted=span, missing_share=0, **more)


def asking(*attributes):
    """A model that only reads: its equation is never used."""
    return framingham_2008().model_copy(update={"attributes": attributes})


def levels_read(attribute, texts):
    column = read_for(attribute, table_of(x=texts)["x"])
    return [column.levels[int(value)] for value in column.values]


@pytest.mark.parametrize(
    ("name", "typical", "unit"),
    [
        ("glucose", 5.4, "mmol/L"),
        ("glucose", 82, "mg/dL"),
        ("HDL-C", 52, "mg/dL"),
        ("甘油三酯", 1.5, "mmol/L"),
        ("weight", 66, "kg"),
        ("体重", 130, "斤"),
        ("weight", 160, ""),
        ("tc_hdl_ratio", 4, ""),
        ("cholinesterase", 7, ""),
        ("systolic_sd", 12, ""),
    ],
)
def test_a_unit_is_given_only_where_it_is_proven(name, typical, unit):
    assert number(name, typical).unit == unit


@pytest.mark.parametrize(
    ("name", "typical", "text", "value"),
    [
        ("glucose", 5.4, "99 mg/dl", 5.495),
        ("totChol", 230, "5 mmol/L", 193.35),
        ("tg", 1.5, "177mg/dL", 1.998),
        ("weight", 66, "143斤", 71.5),
    ],
)
def test_the_other_unit_is_converted(name, typical, text, value):
    patients = read_form(asking(number(name, typical)), {name: text})
    assert patients.entered[0, 0] == pytest.approx(value, abs=0.001)


@pytest.mark.parametrize(
    ("name", "headers", "match"),
    [
        ("systolic", ["收缩压(mmHg)", "舒张压"], "收缩压(mmHg)"),
        ("systolic", ["systolic_previous", "SBP"], "SBP"),
        ("systolic", ["systolic_previous"], None),
        ("systolic", ["上次收缩压"], None),
        ("systolic", ["收缩压", "SBP"], None),
        ("systolic_previous", ["收缩压"], None),
        ("hdl", ["低密度脂蛋白", "高密度脂蛋白胆固醇"], "高密度脂蛋白胆固醇"),
        ("age", ["发病年龄", "年龄"], "年龄"),
    ],
)
def test_a_column_is_matched_by_meaning_only_beyond_doubt(name, headers, match):
    table = table_of({header: [110, 112] for header in headers})
    column = matched_columns(asking(number(name, 110)), table).get(name)
    assert (column.name if column else None) == match


def test_another_tables_codes_are_not_matched_by_meaning():
    model = asking(number("sex", 1.5, choices=(1, 2)))
    assert matched_columns(model, table_of({"性别": [1, 2]})) == {}


def test_common_levels_match_ahead_of_the_pool():
    sex = category("sex", "female", "male", pooled_level=0)
    assert levels_read(sex, ["男", "M", "女性", "Male"]) == ["male", "male", "female", "male"]


def test_a_size_is_not_a_sex():
    assert levels_read(category("size", "S", "M", "L"), ["男"]) == ["男"]


def test_a_former_smoker_is_neither_yes_nor_no():
    assert levels_read(category("smoking", "no", "yes"), ["从不", "已戒"]) == ["no", "已戒"]


def test_a_display_name_is_shown_and_accepted():
    diet = category("diet", "a", "b", level_titles=(("b", "偏咸"),))
    assert diet.options["b"] == "偏咸"
    assert levels_read(diet, ["偏咸", "a"]) == ["b", "a"]


def test_bmi_is_computed_from_height_and_weight():
    table = table_of({"身高": [170, 160], "体重(斤)": [130, 128]})
    assert find_columns(asking(number("bmi", 24)), table)["bmi"].values.tolist() == [22.5, 25]


@pytest.mark.parametrize(
    ("name", "typical", "values", "unit"),
    [
        ("weight", 65, [130, 143, 118], "斤"),
        ("glucose", 5.4, [92, 101], "mg/dL"),
        ("glucose", 82, [5.1, 4.7], "mmol/L"),
        ("systolic", 125, [16.1, 17.3], "kPa"),
    ],
)
def test_a_far_column_is_asked_about_with_the_likely_unit(name, typical, values, unit):
    (question,) = scale_doubts(asking(number(name, typical)), table_of({name: values}))
    assert question.answers[0].spelling.bare_unit == unit


@pytest.mark.parametrize("header", ["weight", "weight (kg)"])
def test_an_answer_settles_the_doubt_and_converts(header):
    model = asking(number("weight", 65))
    table = table_of({header: [130, 143]})
    (question,) = scale_doubts(model, table)
    setup = table[header].setup.but(spelling=question.answers[0].spelling)
    column = Column(setup, table[header].cells)
    assert np.allclose(read_for(model.attributes[0], column).values, [65, 71.5])


@pytest.mark.parametrize(
    ("name", "typical", "header", "values"),
    [
        ("weight", 65, "体重(斤)", [130, 143, 118]),
        ("weight", 65, "weight", [60, 70, 143]),
        ("systolic", 120, "systolic", [170, 180, 190, 175, 185]),
        ("glucose", 5.4, "glucose", [8, 9, 8.5, 10, 7.7]),
    ],
)
def test_stated_units_and_sicker_people_raise_no_doubt(name, typical, header, values):
    assert scale_doubts(asking(number(name, typical)), table_of({header: values})) == []
