import pytest
from engine.cohort.visits.examples import ages_of, cohort_of_visits, visits_of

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
