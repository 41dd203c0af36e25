from dataclasses import replace

import numpy as np
import pytest
from invent import cases_columns, cohort_of, simulated_follow_up, table_of

from psobp_engine.cohort.building import build_cohort
from psobp_engine.cohort.proposal import propose_roles
from psobp_engine.cohort.requirements import require_trainable
from psobp_engine.cohort.roles import Roles
from psobp_engine.cohort.study import FOLLOW_UP
from psobp_engine.runtime.messages import Refusal
from psobp_engine.tables.inference import infer_columns
from psobp_engine.tables.reading import read_table
from psobp_engine.tables.sample import sample_table


def excluded(cohort):
    return {each.reason.code: each.rows.tolist() for each in cohort.exclusions}


def anonymous(table):
    names = {name: f"v{at}" for at, name in enumerate(table.names)}
    return replace(
        table, columns=infer_columns(list(names.values()), [c.cells for c in table.columns])
    ), names


def test_the_sample_is_a_seeded_follow_up_of_1162_cases(sample):
    cohort = cohort_of(sample)
    assert (cohort.roles.study, cohort.people.outcome.seen.sum(), sample.invented) == (
        FOLLOW_UP,
        1162,
        True,
    )
    assert (
        cohort_of(sample_table()).fingerprint
        == cohort.fingerprint
        != cohort_of(sample_table(1)).fingerprint
    )


def test_impossible_follow_up_rows_are_counted_and_listed():
    table = table_of(
        x=[1.5, 2, 3, 4, 5, 6, 7, 8],
        exam=[40, 40, 40, 40, "", 40, 40, 40],
        end=[50.5, 35, "", 999, 50, "soon", 40, 60],
        event=["yes", "yes", "yes", "yes", "no", "no", "no", ""],
    )
    cohort = build_cohort(table, Roles(onset_age="end", event="event", exam_age="exam"))
    assert excluded(cohort) == {
        "onset_before": [1],
        "case_without_age": [2],
        "impossible_age": [3],
        "no_exam_age": [4],
        "text_for_age": [5],
        "no_follow_up": [6],
        "no_event": [7],
    }
    assert "Not used, with an impossible age such as 999 in end: row 4." in map(str, cohort.story)


def test_a_survey_ends_healthy_rows_at_the_age_last_seen():
    table = table_of(x=[1, 2, 3, 4], onset=[45, "", 70, 30], now=[60, 50, 55, 50], ill=[1, 0, 1, 0])
    cohort = build_cohort(table, Roles(onset_age="onset", event="ill", last_age="now"))
    assert (cohort.people.outcome.end.tolist(), cohort.people.outcome.seen.tolist()) == (
        [45, 50],
        [True, False],
    )
    assert excluded(cohort) == {"healthy_with_onset": [3], "onset_after": [2]}


@pytest.mark.parametrize(
    ("onset", "cause"),
    [
        (["high"] * 400, "text such as “high”"),
        ([999] * 400, "such as 999"),
        ([50] * 400, "constant"),
        ([50, 60] * 3 + [""] * 394, "Too few rows: 6 .* 20 people"),
    ],
)
def test_hopeless_targets_are_refused_by_cause(onset, cause):
    with pytest.raises(Refusal, match=cause):
        require_trainable(
            build_cohort(table_of(cases_columns(), onset_age=onset), Roles(onset_age="onset_age"))
        )


def test_healthy_rows_never_train_as_onsets():
    table = table_of(simulated_follow_up(200, 0)[0])
    for roles in (
        Roles(onset_age="age_at_end"),
        Roles(onset_age="age_at_end", exam_age="age_at_exam"),
    ):
        with pytest.raises(Refusal, match="event column"):
            require_trainable(build_cohort(table, roles))


def test_leaks_are_found_by_their_values():
    columns, rng = cases_columns(), np.random.default_rng(1)
    onset, well = columns["onset_age"], np.arange(400) % 2 == 0
    table = table_of(
        columns,
        onset_age=np.where(well, np.nan, onset),
        p=(onset + rng.exponential(6, 400)).round(),
        q=np.where(well, "", rng.choice(["a", "b"], 400)),
        r=onset * 12,
        s=(120 + 0.2 * onset + rng.normal(0, 12, 400)).round(),
    )
    reasons = {name: why.code for name, why in cohort_of(table).left_out.items()}
    assert reasons == {"p": "current_age", "q": "filled_by_outcome", "r": "copy"}
    forced = cohort_of(table, used=("p",))
    assert "p" in forced.people.names
    assert "leak_used" in [notice.code for notice in forced.notices]


def test_repeated_people_are_found_without_being_named():
    columns = {name: np.repeat(values, 3) for name, values in cases_columns(30).items()}
    assert len(set(cohort_of(table_of(columns, line=range(90))).people.person)) == 30
    visits = table_of(cases_columns(90), id=[f"P{n // 3}" for n in range(90)])
    assert len(set(cohort_of(visits).people.person)) == 30


def test_damaged_identifiers_are_not_one_person():
    cohort = cohort_of(table_of(cases_columns(40), id=["4.10523E+17"] * 40), person="id")
    assert (len(set(cohort.people.person)), cohort.notices[0].code) == (40, "damaged_ids")


@pytest.mark.parametrize("renamed", [False, True])
def test_nhanes_leaks_are_left_out_and_systolic_stays(real_data, renamed):
    table = read_table(real_data / "nhanes_2015-2016.csv")
    table, names = anonymous(table) if renamed else (table, {name: name for name in table.names})
    cohort = build_cohort(table, Roles(onset_age=names["onset_age"]))
    assert cohort.people.names == list(names.values())[1:9]
    assert str(cohort.account) == "5,469 rows: 1,934 used, 3,535 with no onset age"
    assert cohort.notices[0].code == "healthy_wasted"


def test_framingham_is_a_follow_up_whose_end_reason_is_left_out(real_data):
    table = read_table(real_data / "framingham_onset.csv")
    assert propose_roles(table) == Roles(
        onset_age="age_at_end", event="onset", exam_age="age_at_exam"
    )
    cohort = build_cohort(anonymous(table)[0], Roles(onset_age="v13", event="v14", exam_age="v12"))
    assert (list(cohort.left_out), len(cohort.people)) == (["v0", "v15"], 3003)
