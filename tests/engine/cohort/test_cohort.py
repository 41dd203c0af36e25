from invent import cohort_of, table_of

from psobp_engine.cohort.building import build_cohort
from psobp_engine.cohort.roles import Roles
from psobp_engine.tables.sample import sample_table


def test_the_same_table_has_the_same_fingerprint(sample):
    assert cohort_of(sample_table()).fingerprint == cohort_of(sample).fingerprint


def test_other_people_have_another_fingerprint(sample):
    assert cohort_of(sample_table(1)).fingerprint != cohort_of(sample).fingerprint


def test_the_story_lists_impossible_rows_by_number():
    table = table_of(x=[1, 2, 3, 4], end=[50, 60, 55, 999])
    story = [str(line) for line in build_cohort(table, Roles(onset_age="end")).story]
    assert "Not used, with an impossible age such as 999 in end: row 4." in story
