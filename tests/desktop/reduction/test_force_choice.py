SEX = 0  # among the sample's attributes


def test_a_forced_attribute_joins_the_reduct_and_the_model(trained, reduction):
    reduction.attributes.choose_attribute(SEX)
    reduction.force.choose("force_in")
    trained.settle()
    assert reduction.analysis.verdicts[SEX].reason.code == "forced_in"
    assert trained.train().model.names[SEX] == "sex"
