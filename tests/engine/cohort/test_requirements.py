import pytest
from invent import cases_columns, follow_up_table, table_of

from psobp_engine.cohort.building import build_cohort
from psobp_engine.cohort.requirements import require_trainable
from psobp_engine.cohort.roles import Roles
from psobp_engine.runtime.messages import Refusal


@pytest.mark.parametrize(
    ("onset_ages", "cause"),
    [
        (["high"] * 400, "text such as “high”"),
        ([999] * 400, "such as 999"),
        ([50] * 400, "constant"),
        ([50, 60] * 3 + [""] * 394, "Too few rows: 6 .* 20 people"),
    ],
)
def test_hopeless_onset_ages_are_refused_by_cause(onset_ages, cause):
    table = table_of(cases_columns(), onset_age=onset_ages)
    cohort = build_cohort(table, Roles(onset_age="onset_age"))
    with pytest.raises(Refusal, match=cause):
        require_trainable(cohort)


@pytest.mark.parametrize("exam_age", [None, "age_at_exam"])
def test_healthy_rows_never_train_as_onsets(exam_age):
    without_event = Roles(onset_age="age_at_end", exam_age=exam_age)
    cohort = build_cohort(follow_up_table(200), without_event)
    with pytest.raises(Refusal, match="event column"):
        require_trainable(cohort)
