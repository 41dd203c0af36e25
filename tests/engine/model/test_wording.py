import pytest

from psobp_engine.cohort.visit_roles import Sign
from psobp_engine.model.wording import limits

SIGNS = (Sign(column="record"),)


@pytest.mark.parametrize(
    ("diagnosed", "treated", "ending"),
    [
        ((), (), "."),
        (SIGNS, (), ", or a recorded diagnosis."),
        ((), SIGNS, ", or a recorded treatment."),
        (SIGNS, SIGNS, ", or a recorded diagnosis or treatment."),
    ],
)
def test_the_onset_rule_names_only_the_records_that_it_read(visits_run, diagnosed, treated, ending):
    roles = visits_run.model.roles
    visits = roles.visits.but(diagnosed=diagnosed, treated=treated)
    model = visits_run.model.but(roles=roles.but(visits=visits))
    sentences = [str(limit) for limit in limits(model)]
    assert f"The onset is a pressure from 140/90 at one visit{ending}" in sentences
