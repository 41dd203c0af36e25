DRINKING = 4  # the column's place in the `data` fixture


def test_replacing_a_text_adds_its_level(app, data):
    data.find_bar.old.setText("每天")
    data.find_bar.new.setText("经常")
    data.find_bar.replace_all.click()
    app.settle()
    drinking = app.document.table["饮酒"]
    assert "每天" not in drinking.cells.tolist()
    assert drinking.levels == ("无", "偶尔", "每天", "经常")


def test_next_goes_to_the_cell_that_holds_the_text(app, data):
    data.find_bar.old.setText("无")
    data.find_bar.next.click()
    app.settle()
    assert data.grid.currentIndex().data() == "无"
    assert data.grid.column_at == DRINKING
