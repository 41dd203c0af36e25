from pathlib import Path

from invent import cases_table

from psobp_engine.model.wording import identity
from psobp_engine.storage.model_file import load_model
from psobp_engine.tables.export import Sheet, save_sheet


def test_an_update_says_its_method_and_names_its_parent(psobp):
    psobp.train("")
    save_sheet(Sheet.of_table(cases_table(150, seed=1)), Path("new.csv"))
    result = psobp.json("update m.psobp new.csv --out n.psobp")
    assert result["method"] == "recalibrate"
    assert load_model(Path("m.psobp")).id in str(identity(load_model(Path("n.psobp"))))


def test_the_old_model_is_never_written_over(psobp):
    psobp.train("")
    assert "is an input" in psobp.refusal("update m.psobp cases.csv --out ./m.psobp")


def test_the_training_table_is_never_written_over(psobp):
    psobp.train("")
    save_sheet(Sheet.of_table(cases_table(150, seed=1)), Path("new.csv"))
    line = "update m.psobp new.csv --trained-on cases.csv --out cases.csv"
    assert "is an input" in psobp.refusal(line)
