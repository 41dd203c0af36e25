from invent import cohort_of

from psobp_engine.tables.editing.edits import set_up
from psobp_engine.tables.meaning import Meaning


def test_a_run_is_out_of_date_once_an_attribute_means_something_else(sample, follow_up_run):
    setup = sample["systolic"].setup.but(meaning=Meaning.NONE)
    edited = set_up(sample, sample.names.index("systolic"), setup)
    assert follow_up_run.is_of(cohort_of(sample))
    assert not follow_up_run.is_of(cohort_of(edited))
