from psobp_engine.cohort.proposal import propose_roles
from psobp_engine.cohort.roles import Roles
from psobp_engine.tables.reading import read_table


def test_framingham_is_proposed_as_a_follow_up(real_data):
    roles = propose_roles(read_table(real_data / "framingham_onset.csv"))
    assert roles == Roles(onset_age="age_at_end", event="onset", exam_age="age_at_exam")
