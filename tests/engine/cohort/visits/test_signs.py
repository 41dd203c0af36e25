import pytest
from engine.cohort.visits.examples import ages_of, cohort_of_visits, visits_of

from psobp_engine.cohort.building import build_cohort
from psobp_engine.cohort.visit_roles import Sign
from psobp_engine.cohort.visits.proposal import propose_visit_roles
from psobp_engine.runtime.messages import Refusal

NORMAL = [120, 120, 120]


@pytest.mark.parametrize(
    ("header", "cells"),
    [
        ("hypertension", ["no", "No", "Yes"]),
        ("高血压史", ["", "", "有"]),
        ("bp_medication", [0, 0, 1]),
        ("诊断", ["否认高血压、糖尿病", "肺动脉高压", "糖尿病;高血压2级"]),
        ("diagnosis", ["family history of hypertension", "E11.9", "I10"]),
        ("降压药", ["未服降压药", "无", "苯磺酸氨氯地平片"]),
    ],
)
def test_a_diagnosis_or_treatment_shows_the_onset(header, cells):
    assert ages_of(cohort_of_visits(visits_of(NORMAL, **{header: cells}))) == [(40, 41, 42)]


def test_a_yes_to_any_illness_is_no_diagnosis_of_hypertension():
    assert ages_of(cohort_of_visits(visits_of(NORMAL, 既往史=["无", "有", "有"]))) == [
        (40, 42, None)
    ]


@pytest.mark.parametrize("cells", [[2, 2, 1], ["不服药", "间断", "规律"]])
def test_an_unclear_coding_is_a_question(cells):
    with pytest.raises(Refusal, match="--treated 服降压药=VALUE"):
        cohort_of_visits(visits_of(NORMAL, 服降压药=cells))


def answered(cells, sign):
    table = visits_of(NORMAL, 服降压药=cells)
    roles = propose_visit_roles(table)
    return build_cohort(table, roles.but(visits=roles.visits.with_sign("treated", sign)))


def test_an_answer_about_codes_leaves_a_written_yes_a_yes():
    assert ages_of(answered([1, "是", 2], Sign(column="服降压药", values=("2",)))) == [(40, 40, 41)]


def test_a_code_that_the_answer_never_saw_is_asked_about_again():
    sign = Sign(column="服降压药", values=("2",), others=("1",))
    assert ages_of(answered([1, 1, 2], sign)) == [(40, 41, 42)]
    with pytest.raises(Refusal, match="Which marks"):
        answered([1, 0, 2], sign)
