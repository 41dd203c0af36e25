from PySide6.QtTest import QTest


def test_a_bad_setting_is_kept_as_typed_explained_and_blocks_start(trained):
    step = trained.step("training")
    rows = step.panel.groups["basics"]
    rows.editors["momentum"].selectAll()
    QTest.keyClicks(rows.editors["momentum"], "1.9")
    assert rows.editors["momentum"].text() == "1.9"
    assert not step.start.isEnabled()
    assert "from 0 to 0.999" in step.start.toolTip()
    rows.editors["momentum"].selectAll()
    QTest.keyClicks(rows.editors["momentum"], "0,001")
    assert trained.document.settings.momentum == 0.001
    assert rows.resets["momentum"].isVisible()
    rows.resets["momentum"].click()
    assert rows.editors["momentum"].text() == "0.9"
    assert step.start.isEnabled()
    trained.set(inertia=0.95)
    assert "unstable" in step.panel.stability.text()
