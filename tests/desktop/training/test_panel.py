from PySide6.QtTest import QTest


def type_over(field, text):
    field.selectAll()
    QTest.keyClicks(field, text)


def test_a_bad_setting_is_kept_as_typed_and_blocks_start_until_it_is_mended(trained):
    step = trained.step("training")
    momentum = step.panel.groups["basics"].editors["momentum"]
    type_over(momentum, "1.9")
    assert momentum.text() == "1.9"
    assert not step.start.isEnabled()
    assert "from 0 to 0.999" in step.start.toolTip()

    type_over(momentum, "0,001")
    assert trained.document.settings.momentum == 0.001
    assert step.start.isEnabled()


def test_a_changed_setting_can_be_reset_to_the_preset(trained):
    step = trained.step("training")
    rows = step.panel.groups["basics"]
    type_over(rows.editors["momentum"], "0.5")
    assert rows.resets["momentum"].isVisible()
    rows.resets["momentum"].click()
    assert rows.editors["momentum"].text() == "0.9"
    assert step.start.isEnabled()


def test_an_unstable_swarm_is_pointed_out(trained):
    step = trained.step("training")
    trained.set(inertia=0.95)
    assert "unstable" in step.panel.stability.text()
