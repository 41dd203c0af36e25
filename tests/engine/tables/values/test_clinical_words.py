import pytest

from psobp_engine.tables.values.clinical_words import names_hypertension


@pytest.mark.parametrize(
    "text",
    [
        "高血压控制不佳",
        "高血压（未服药）",
        "高血压未治疗",
        "高血压 未规律服药",
        "Hypertension not well controlled",
    ],
)
def test_hypertension_that_is_poorly_cared_for_is_still_hypertension(text):
    assert names_hypertension(text)


@pytest.mark.parametrize(
    "text",
    [
        "无高血压",
        "未发现高血压",
        "否认高血压未服药",
        "父亲高血压控制不佳",
        "未用药治疗高血压",
        "糖尿病控制不佳",
        "not treated for hypertension",
    ],
)
def test_a_denial_stands_beside_words_of_poor_care(text):
    assert not names_hypertension(text)
