def test_runs_overlay_show_their_differences_and_restore(trained, follow_up_run):
    trained.train(hidden=3, epochs=5, folds=0)
    step = trained.step("training")
    step.further.click()
    trained.settle()
    assert trained.document.run.trace.epochs == 10
    step.history.listing.selectAll()
    assert "Hidden nodes 16 / 3 / 3" in step.history.differing.text()
    assert step.plots.error.reading_at(2).count("Run") == 3
    step.history.listing.choose(0)
    step.history.restore.click()
    assert trained.document.run == follow_up_run
    assert trained.document.settings == follow_up_run.model.settings
