import pytest
from exports import combined, note

from psobp_engine.tables.meaning import Meaning
from psobp_engine.tables.values.vocabulary import propose_meaning


def years(*columns):
    """A file for each header and its cells, which are parted by spaces."""
    files = []
    for year, (header, cells) in enumerate(columns, start=2018):
        rows = [f"{person};{year}-01-01;120;{cell}" for person, cell in enumerate(cells.split())]
        files.append("|".join([f"id;date;sbp;{header}", *rows]))
    return combined(*files)


@pytest.mark.parametrize(
    "headers",
    [
        ("甘油三酯", "甘油三酯(TG)", "TG", "三酰甘油"),
        ("高密度脂蛋白", "高密度脂蛋白胆固醇（HDL-C）", "HDL-C"),
        ("尿酸", "血尿酸", "血清尿酸测定", "Uric acid"),
        ("空腹血糖", "空腹血糖(GLU)", "FPG"),
        ("总胆固醇", "TC"),
    ],
)
def test_a_laboratory_item_is_one_column_under_all_its_names(headers):
    table = years(*((header, "1.5 2.5") for header in headers))
    assert table[headers[0]].values.tolist() == [1.5, 2.5] * len(headers)
    assert not table.notes


@pytest.mark.parametrize(
    "headers", [("空腹血糖", "血糖(餐后)"), ("肌酐", "尿肌酐"), ("HDL", "HDL(LDL)"), ("甲", "乙")]
)
def test_other_columns_stay_apart_and_are_named(headers):
    table = years(*((header, "1.5 2.5") for header in headers))
    assert list(note(table, "columns_apart")["columns"]) == list(headers)


def test_a_name_in_brackets_must_agree_to_give_a_meaning():
    assert propose_meaning("体重指数(BMI)") is Meaning.BMI
    assert propose_meaning("收缩压（SBP）(mmHg)") is Meaning.SYSTOLIC
    assert propose_meaning("体重(去年)") is Meaning.NONE


def test_each_years_words_for_yes_and_no_are_the_same_levels():
    table = years(("吸烟", "是 否 是 否"), ("吸烟史", "有 无 有 无"), ("是否吸烟", "Y N Y N"))
    assert table["吸烟"].levels == ("否", "是")
    assert table["吸烟"].values.tolist() == [1, 0] * 6


def test_words_that_a_file_tells_apart_are_not_merged():
    table = years(("smoking", "yes no yes no"), ("smoking", "never former current never"))
    assert len(table["smoking"].levels) == 5


@pytest.mark.parametrize("renamed", ["证件号码", "居民身份证号", "social"])
def test_a_renamed_identity_number_names_the_person_and_the_doctor_does_not(renamed):
    numbers = [f"33010219600403{person:04d}" for person in range(6)]
    doctors = ["王建国", "李秀英"] * 3
    files = []
    for year, header in ((2018, "身份证号"), (2019, renamed)):
        rows = [f"{a};{b};{year}-01-01;120" for a, b in zip(numbers, doctors, strict=True)]
        files.append("|".join([f"{header};总检医生;date;sbp", *rows]))
    assert combined(*files).columns[0].cells.tolist() == numbers * 2
