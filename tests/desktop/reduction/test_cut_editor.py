WEIGHT = 2  # among the sample's attributes


def drag(line, value):
    line.setValue(value)
    line.sigPositionChangeFinished.emit(line)


def test_a_dragged_cut_is_used_and_exported(trained, reduction, tmp_path):
    reduction.attributes.choose_attribute(WEIGHT)
    drag(reduction.cuts.plot.item("cut0"), 50)
    trained.settle()
    assert reduction.analysis.data.cuts[WEIGHT].points[0] == 50

    trained.file = tmp_path / "cuts.csv"
    exports = {entry.text(): entry for entry in reduction.export.menu().actions()}
    exports["Cuts…"].trigger()
    trained.settle()
    assert "weight_kg,50\n" in trained.file.read_text("utf-8")
    assert trained.train().model.settings.cuts["weight_kg"][0] == 50
