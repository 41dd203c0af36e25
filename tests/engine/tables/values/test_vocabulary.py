import pytest

from psobp_engine.tables.meaning import Meaning
from psobp_engine.tables.values.vocabulary import may_mark_absence, propose_meaning, time_unit_in


@pytest.mark.parametrize(
    ("header", "meaning"),
    [
        ("survival_months", Meaning.FOLLOW_UP),
        ("person_years", Meaning.FOLLOW_UP),
        ("Time (mo)", Meaning.FOLLOW_UP),
        ("随访时间（日）", Meaning.FOLLOW_UP),
        ("age_onset_found", Meaning.ONSET_AGE),
        ("last_healthy_date", Meaning.LAST_HEALTHY),
        ("years_last_healthy", Meaning.LAST_HEALTHY),
        ("last_normal_sbp", Meaning.AFTERMATH),
        ("高血压(1=是,0=否)", Meaning.EVENT),
        ("删失(1=是)", Meaning.NO_EVENT),
        ("sleep_hours", Meaning.NONE),
    ],
)
def test_a_header_of_the_outcome_gives_its_meaning(header, meaning):
    assert propose_meaning(header) is meaning


@pytest.mark.parametrize(
    ("header", "unit"),
    [
        ("daysToEvent", "days"),
        ("生存时间/天", "days"),
        ("time (wk)", "weeks"),
        ("随访月数", "months"),
        ("10-year follow-up (months)", "months"),
        ("10-year follow-up time", ""),
        ("5年随访时间", ""),
        ("随访周期", ""),
    ],
)
def test_a_header_gives_a_unit_of_time_only_where_it_names_one(header, unit):
    assert time_unit_in(header) == unit


@pytest.mark.parametrize(
    "header",
    ["lost_or_censored", "htn_free", "noHTN", "是否正常", "status (0=event)", "删失(1=是)"],
)
def test_a_header_may_say_that_1_marks_no_onset(header):
    assert may_mark_absence(header)


@pytest.mark.parametrize(
    "header",
    [
        "有无高血压",
        "htn (yes/no)",
        "abnormal_bp",
        "status (0=censored, 1=event)",
        "发病(1=是,0=否)",
    ],
)
def test_an_ordinary_header_does_not(header):
    assert not may_mark_absence(header)
