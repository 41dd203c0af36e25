from invent import cohort_of

from psobp_engine.cohort.building import build_cohort
from psobp_engine.cohort.roles import Roles
from psobp_engine.cohort.study import FOLLOW_UP
from psobp_engine.tables.meaning import Meaning
from psobp_engine.tables.reading import read_table


def test_the_sample_is_an_invented_follow_up_with_1162_onsets(sample):
    cohort = cohort_of(sample)
    assert sample.invented
    assert cohort.roles.study is FOLLOW_UP
    assert cohort.people.outcome.onsets == 1162


def test_the_exam_age_is_an_attribute_that_carries_its_meaning(sample):
    people = cohort_of(sample).people
    (position,) = people.attributes_meaning(Meaning.EXAM_AGE)
    assert people.names[position] == "age_at_exam"


def test_nhanes_as_cases_only_says_that_it_wastes_the_healthy(real_data):
    table = read_table(real_data / "nhanes_2015-2016.csv")
    cohort = build_cohort(table, Roles(onset_age="onset_age"))
    assert str(cohort.account) == "5,469 rows: 1,934 used, 3,535 with no onset age"
    assert cohort.notices[0].code == "healthy_wasted"
