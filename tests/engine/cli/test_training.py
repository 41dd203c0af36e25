def test_train_reports_its_attributes_rows_and_groups(psobp):
    trained = psobp.train("--attributes weight,sex --by sex")
    assert trained["attributes"] == ["sex", "weight"]
    assert trained["rows_used"] == 150
    assert list(trained["groups"]) == ["female", "male"]


def test_a_model_does_better_on_its_own_rows_than_on_held_out_ones(psobp):
    held_out = psobp.train("--attributes weight,sex")["validation"]
    own_rows = psobp.json("evaluate m.psobp cases.csv")["validation"]
    assert own_rows["rmse"] < held_out["rmse"]


def test_a_model_of_the_exported_sample_is_marked_invented(psobp):
    psobp.run("sample --out sample.xlsx")
    roles = "--onset-age age_at_end --event onset --exam-age age_at_exam"
    trained = psobp.json(f"train sample.xlsx {roles} --out m.psobp")
    assert trained["invented"] is True
    assert trained["validation"]["c_index"] > 0.65

    first_forecast = psobp.run("predict m.psobp sample.xlsx").splitlines()[1]
    assert "invented" in first_forecast
