from driver import retype


def test_replacing_merging_and_renaming_keep_roles_and_levels_in_step(app, data):
    data.find_bar.old.setText("每天")
    data.find_bar.new.setText("经常")
    data.find_bar.replace_all.click()
    data.grid.select_column(4)
    app.settle()
    assert app.document.table["饮酒"].levels == ("无", "偶尔", "每天", "经常")
    for row in (1, 3):
        data.panel.levels.list.item(row).setSelected(True)
    data.panel.levels.merge.click()
    assert set(app.document.table["饮酒"].values) == {0, 1}
    data.grid.select_column(7)
    retype(data.panel.fields["name"], "onset")
    app.settle()
    assert app.document.cohort.roles.onset_age == "onset"
