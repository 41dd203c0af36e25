import pytest
from invent import table_of

from psobp_engine.tables.cells import Cells
from psobp_engine.tables.inference import infer_column
from psobp_engine.tables.setup import Kind

SYLLABLES = ["an", "bo", "ce", "du", "fi", "go"]
UNLISTED = [f"{a.title()}{b} {b.title()}{a}son" for a in SYLLABLES for b in SYLLABLES]


def kind_of(texts, header="x"):
    return table_of({header: list(texts) * 5})[header].kind


@pytest.mark.parametrize(
    "texts",
    [
        ["张伟", "王芳", "李秀英", "刘洋", "欧阳明", "陈建国"],
        ["张*", "王*芳", "李某", "刘**", "赵某某"],
        ["Mary Smith", "JONES, Peter", "Ola Nordmann", "li wei", "Anne O'Neil"],
        ["Zhang Wei", "Wang Fang", "Li Xiuying", "Yang Liu", "Chen Jianguo"],
        ["Alice", "Bob", "Carol", "Dave", "Eve"],
        UNLISTED,
        [f"A{number:05}" for number in range(8)],
        [f"P{number}" for number in range(40)],
        ["13800000001", "139-0000-0002", "010-12345678", "(202) 555-0101"],
        ["a@example.org", "b.c@example.org"],
        ["'990000198002280000", "99000019650816001X"],
    ],
)
def test_what_points_to_people_is_an_identifier_though_it_repeats(texts):
    assert kind_of(texts) == Kind.IDENTIFIER


@pytest.mark.parametrize("header", ["patient", "患者", "xm", "受检者"])
def test_any_many_words_under_a_persons_header_are_names(header):
    assert kind_of([name.lower() for name in UNLISTED], header) == Kind.IDENTIFIER


@pytest.mark.parametrize(
    "texts", [["幸福路12号", "和平街3号2单元"], ["12 Elm Street", "7b Mill Road, Leeds"]]
)
def test_addresses_are_text(texts):
    assert kind_of(texts) == Kind.TEXT


@pytest.mark.parametrize(
    "texts",
    [
        ["张庄", "李家村", "王楼", "赵湾", "刘集", "陈寨"],
        ["农民", "工人", "教师", "司机", "文员", "商人", "厨师"],
        ["汉族", "苗族", "白族", "黎族", "蒙古族", "高山族"],
        ["江苏", "江西", "甘肃", "安徽", "吉林", "河南", "山东", "四川"],
        ["高血压", "高血脂", "高血糖", "高尿酸", "高度近视"],
        ["1号", "2号", "3号"],
        ["Farmer", "Baker", "Cook", "Bus Driver", "Office Worker", "Smith"],
        ["White", "Black", "Mexican American", "Other Hispanic", "Asian"],
        ["St Mary Hospital", "St John Clinic", "St George Hospital", "North Clinic", "East Clinic"],
        ["I10", "E11.9", "J45", "K21.0", "I25.1"],
        [f"V{number}" for number in range(15)],
    ],
)
def test_groups_stay_levels(texts):
    assert kind_of(texts) == Kind.CATEGORY


def test_many_villages_stay_levels_under_their_header():
    assert kind_of(UNLISTED, "village") == Kind.CATEGORY


def test_kinds_of_patient_stay_levels():
    assert kind_of(["inpatient", "outpatient"], "patient") == Kind.CATEGORY


def test_an_apostrophe_does_not_make_another_person():
    values = table_of(x=["'990000198002280000", "990000198002280000"])["x"].values
    assert values[0] == values[1]


@pytest.mark.parametrize(
    ("header", "texts", "kind"),
    [
        ("gp", ["Dr Okoro", "Dr Nagy"], Kind.IDENTIFIER),
        ("体检医生", ["王建国", "李秀英", "张伟"], Kind.IDENTIFIER),
        ("总检医生", ["欧阳建国", "上官丽华", "外聘专家", "系统"], Kind.IDENTIFIER),
        ("审核者", ["王医生", "李医生"], Kind.IDENTIFIER),
        ("doctor", ["yes", "no"], Kind.CATEGORY),
        ("是否看过医生", ["是", "否"], Kind.CATEGORY),
    ],
)
def test_even_a_few_names_of_staff_are_no_levels(header, texts, kind):
    assert infer_column(header, Cells.of(texts * 30)).kind == kind
