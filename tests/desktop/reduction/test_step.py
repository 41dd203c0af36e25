def test_the_reduction_follows_forcing_and_dragged_cuts(trained, tmp_path):
    trained.set(epochs=5, folds=2)
    step = trained.step("reduction")
    assert "with all attributes" in step.cost.text()
    step.attributes.choose(0)
    step.force.choose("force_in")
    trained.settle()
    assert step.analysis.verdicts[0].reason.code == "forced_in"
    step.attributes.choose(2)
    line = step.cuts.plot.item("cut0")
    line.setValue(50)
    line.sigPositionChangeFinished.emit(line)
    trained.settle()
    assert step.analysis.data.cuts[2].points[0] == 50
    trained.file = tmp_path / "cuts.csv"
    step.export.menu().actions()[1].trigger()
    trained.settle()
    assert "weight_kg,50\n" in trained.file.read_text("utf-8")
    assert trained.train().model.names[0] == "sex"


def test_a_reduction_is_current_again_after_undo(trained):
    trained.set(epochs=5, folds=2)
    trained.step("reduction")
    trained.step("data").grid.delete_rows()
    trained.settle()
    trained.menu("Undo")
    step = trained.step("reduction")
    assert step.tabs.isEnabled()
    assert "are kept" in step.summary.text()


def test_a_reduction_can_be_cancelled_and_run_again(trained):
    trained.set(epochs=5, folds=2)
    trained.click_step("reduction")
    trained.window.status.cancel.click()
    step = trained.step("reduction")
    assert step.analysis is None
    step.again.click()
    trained.settle()
    assert step.analysis.reduct
