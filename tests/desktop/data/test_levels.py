import pytest

DRINKING = 4  # the column's place in the `data` fixture


@pytest.fixture
def levels(app, data):
    """The list of the levels of drinking: 无, 偶尔 and 每天."""
    data.grid.select_column(DRINKING)
    app.settle()
    return data.panel.levels


def test_a_level_that_a_replacement_added_can_be_merged(app, data, levels):
    data.find_bar.old.setText("每天")
    data.find_bar.new.setText("经常")
    data.find_bar.replace_all.click()
    app.settle()
    sometimes = levels.list.item(1)
    often = levels.list.item(3)
    sometimes.setSelected(True)
    often.setSelected(True)
    levels.merge.click()
    assert set(app.document.table["饮酒"].values) == {0, 1}


def test_a_moved_level_stays_selected_for_the_next_move(app, levels):
    levels.list.setCurrentRow(0)
    for _ in range(2):
        levels.down.click()
        app.settle()
    assert app.document.table["饮酒"].levels == ("偶尔", "每天", "无")
