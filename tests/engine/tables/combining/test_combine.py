import datetime
from collections import Counter
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from exports import combined, export, note, texts
from invent import table_of

from psobp_engine.runtime.control import Control, Stopped
from psobp_engine.runtime.messages import Message, Refusal
from psobp_engine.tables import table as table_module
from psobp_engine.tables.cells import Cells
from psobp_engine.tables.column import Column
from psobp_engine.tables.combining.combine import combine, needs_reshaping
from psobp_engine.tables.derived import derive
from psobp_engine.tables.meaning import Meaning
from psobp_engine.tables.reading import read_table
from psobp_engine.tables.setup import Derivation, Kind

CASES = Path(__file__).parents[3] / "cases"
MEASURED = ("收缩压", "舒张压", "体重", "服降压药")


def case(pattern):
    return [read_table(path) for path in sorted((CASES / "visits").glob(pattern))]


def visits_in(table, names):
    """The rows in any order, with numbers and dates as values."""
    columns = []
    for column in map(table.__getitem__, names):
        if column.kind in (Kind.NUMBER, Kind.DATE):
            columns.append([f"{value:.2f}" for value in column.values])
        else:
            columns.append(column.cells.tolist())
    return Counter(zip(*columns, strict=True))


@pytest.mark.parametrize("pattern", ["year_*", "items_*", "wide.csv"])
def test_each_shape_gives_the_visits_of_the_long_file(pattern):
    [long] = case("long.csv")
    assert visits_in(combine(case(pattern)), long.names) == visits_in(long, long.names)


@pytest.mark.parametrize("pattern", ["year_*", "items_*", "wide.csv"])
def test_each_shape_gives_the_kinds_and_meanings_of_the_long_file(pattern):
    [long] = case("long.csv")
    table = combine(case(pattern))
    for column in long.columns:
        assert table[column.name].kind == column.kind
        assert table[column.name].setup.meaning == column.setup.meaning


def random_visits(rng):
    visits = []
    for person in range(1, rng.integers(5, 40)):
        birth = datetime.date(1950, 1, 1) + datetime.timedelta(int(rng.integers(12_000)))
        for year in rng.choice(range(2016, 2021), rng.integers(2, 6), replace=False):
            visit = {
                "档案号": f"{person:04}",
                "出生日期": birth,
                "体检日期": datetime.date(year, rng.integers(1, 13), rng.integers(13, 29)),
                "收缩压": int(rng.integers(100, 170)),
                "舒张压": int(rng.integers(60, 100)),
                "体重": "" if rng.random() < 0.1 else int(rng.integers(50, 90)),
                "服降压药": str(rng.choice(["是", "否"])),
            }
            visits.append(visit)
    return visits


def shuffled_table(rows, rng):
    rows = [rows[place] for place in rng.permutation(len(rows))]
    names = dict.fromkeys(name for row in rows for name in row)
    return table_of({name: [row.get(name, "") for row in rows] for name in names})


def as_years(visits, rng):
    by_year = {}
    for visit in visits:
        row = dict(visit)
        year = visit["体检日期"].year
        if by_year and year not in (2016, visits[0]["体检日期"].year):
            row["高压值"] = row.pop("收缩压")
            row["体重(斤)"] = row.pop("体重") * 2
            row["体检日期"] = visit["体检日期"].strftime("%d/%m/%Y" if year % 2 else "%m/%d/%Y")
        by_year.setdefault(year, []).append(row)
    return [shuffled_table(rows, rng) for rows in by_year.values()]


def as_items(visits, rng):
    people = {}
    items = []
    for visit in visits:
        people[visit["档案号"]] = {"档案号": visit["档案号"], "出生日期": visit["出生日期"]}
        for name in MEASURED:
            key = {"档案号": int(visit["档案号"]), "体检日期": visit["体检日期"]}
            items.append({**key, "项目": name, "结果": visit[name]})
    return [shuffled_table(items, rng), shuffled_table(list(people.values()), rng)]


def as_waves(visits, rng):
    people = {}
    for visit in visits:
        row = people.setdefault(visit["档案号"], {name: visit[name] for name in list(visit)[:2]})
        for name in ("体检日期", *MEASURED):
            row[f"T{visit['体检日期'].year - 2015:02}_{name}"] = visit[name]
    return [shuffled_table(list(people.values()), rng)]


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("shape", [as_years, as_items, as_waves])
def test_random_people_give_the_same_visits_in_any_shape_and_row_order(shape, seed):
    rng = np.random.default_rng(seed)
    visits = random_visits(rng)
    long = shuffled_table(visits, rng)
    assert visits_in(combine(shape(visits, rng)), long.names) == visits_in(long, long.names)


def test_a_table_of_visits_comes_back_as_it_is():
    [long] = case("long.csv")
    assert combine([long]) is long


@pytest.mark.parametrize("pattern", ["wide.csv", "items_results.csv"])
def test_items_and_waves_need_reshaping_only_once(pattern):
    [table] = case(pattern)
    assert needs_reshaping(table)
    assert not needs_reshaping(combine([table]))


@pytest.mark.parametrize(
    "text",
    [
        "id,age,sbp1,sbp2|1,50,120,122|2,60,130,131",
        "id,date,sbp_1,sbp_2|1,2018-01-01,120,122|2,2018-01-01,130,131",
        "id,sbp_2018,sbp_2019,onset_age|1,120,122,55|2,130,131,60",
        "id,sbp_2018,sbp_2019,follow_up_years|1,120,122,5|2,130,131,6",
        "id,age,test,result|1,50,ecg,normal|2,60,ecg,normal",
        "id,tj007,tj008,tj010|1,80,120,60|2,82,130,70",
    ],
)
def test_ordinary_cohorts_need_no_reshaping(text):
    assert not needs_reshaping(export(text))


def test_each_row_traces_to_its_file_and_row():
    table = combined(
        "id,date,sbp|1,2018-01-01,120|2,2018-01-01,130", "id,date,sbp|1,2019-01-01,125"
    )
    assert table.names[-1] == "source"
    assert table["source"].kind == Kind.TEXT
    assert texts(table, "source") == ["a.csv", "a.csv", "b.csv"]
    assert table.source_rows.tolist() == [2, 3, 2]


def test_a_clinics_own_source_column_is_kept():
    table = combined("id,date,sbp,source|1,2018-01-01,120,gp", "id,date,sbp|1,2019-01-01,125")
    assert texts(table, "source (2)") == ["gp", ""]


def test_adding_next_years_file_keeps_the_work_on_the_earlier_table():
    *years, last = case("year_*")
    earlier = combine(years)
    systolic = earlier["收缩压"].written(np.array([0]), Cells.of(["119"]))
    systolic = Column(systolic.setup.but(name="SBP", high=250.0), systolic.cells)
    columns = tuple(systolic if each.name == "收缩压" else each for each in earlier.columns)
    earlier = replace(earlier, columns=columns, left_out=np.arange(len(earlier)) == 1)
    table = combine([earlier, last])
    assert [each.setup for each in table.columns] == [each.setup for each in earlier.columns]
    assert texts(table, "SBP") == texts(earlier, "SBP") + texts(last, "收缩压")
    assert texts(table, "source") == texts(earlier, "source") + [last.name] * len(last)
    assert np.flatnonzero(table.left_out).tolist() == [1]


def test_next_years_rows_get_derived_columns():
    earlier = export("id,date,sbp,weight,height|1,2018-01-01,120,80,200")
    bmi = derive(earlier, "bmi", Derivation(formula="bmi", sources=("weight", "height")))
    earlier = replace(earlier, columns=(*earlier.columns, bmi))
    table = combine([earlier, export("id,date,sbp,weight,height|1,2019-01-01,120,100,200")])
    assert table["bmi"].values.tolist() == [20, 25]


def test_next_years_items_need_not_come_with_the_people_again():
    later = export("档案号,体检日期,项目名称,结果|1,2022-03-01,收缩压,125")
    table = combine([combine(case("items_*")), later])
    assert texts(table, "出生日期")[-1] == "1970-03-01"


def test_the_mark_of_invented_people_and_the_readers_notes_are_kept():
    first, second, *_ = case("year_*")
    second = replace(second, invented=True, notes=(Message("skipped", "Skipped row 9."),))
    table = combine([first, second])
    assert table.invented
    assert [str(each) for each in table.notes] == ["year_2019.csv: Skipped row 9."]


def test_a_file_given_twice_is_used_once_and_reported():
    table = combine(case("year_2018.csv") * 2)
    assert len(table) == 10
    assert note(table, "file_given_twice")["table"] == "year_2018.csv"


def test_a_file_added_again_is_reported_as_repeated_visits():
    table = combine([combine(case("year_*")), *case("year_2021.csv")])
    assert note(table, "repeated_visits")["rows"] == [2, 3, 4, 5, 6]


def test_dated_diagnoses_and_prescriptions_become_further_rows():
    table = combined(
        "档案号,开药日期,药品名称,剂量|1,2019-05-01,氨氯地平,5",
        "档案号,体检日期,收缩压,服降压药|1,2018-01-01,120,否",
        "档案号,诊断日期,icd10|1,2019-04-01,I10",
        "档案号,性别|1,男",
    )
    assert texts(table, "体检日期") == ["2018-01-01", "2019-05-01", "2019-04-01"]
    assert texts(table, "药品名称") == ["", "氨氯地平", ""]
    assert texts(table, "服降压药") == ["否", "", ""]
    assert texts(table, "性别") == ["男", "男", "男"]
    assert table["药品名称"].setup.meaning is Meaning.TREATMENT
    assert table["icd10"].setup.meaning is Meaning.DIAGNOSIS
    assert note(table, "columns_not_combined")["columns"] == ["剂量"]


@pytest.mark.parametrize(
    ("second", "code"),
    [
        ("date,sbp|2019-01-01,120", "no_person_column"),
        ("序号,date,sbp|1,2019-01-01,120", "no_person_column"),
        ("mrn,date,sbp|A7,2019-01-01,120", "no_shared_person"),
        ("id,sbp|1,120", "undated_visits"),
        ("id,sbp1,sbp2|1,120,122", "undated_visits"),
        ("id,drug|1,amlodipine", "undated_visits"),
        ("id,age,sbp|1,50,120", "dated_differently"),
    ],
)
def test_a_table_that_cannot_be_combined_is_named_in_the_refusal(second, code):
    with pytest.raises(Refusal, match=r"b\.csv") as refusal:
        combined("id,date,sbp|1,2018-01-01,120", second)
    assert refusal.value.message.code == code


def test_tables_of_people_alone_are_refused():
    with pytest.raises(Refusal, match="No visits"):
        combined("id,sex|1,male", "id,education|1,none")


def test_a_result_beyond_the_limits_is_refused(monkeypatch):
    years = case("year_*")
    monkeypatch.setattr(table_module, "MAX_ROWS", 20)
    with pytest.raises(Refusal, match="limits"):
        combine(years)


def test_combining_can_be_stopped():
    control = Control()
    control.stop()
    with pytest.raises(Stopped):
        combine(case("items_*"), control)
