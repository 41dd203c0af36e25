from driver import press

from psobp_engine.cohort.study import SURVEY


def open_text(app, path, lines):
    path.write_text("\n".join(lines) + "\n", "utf-8")
    app.open(path)
    return app.step("data")


def test_an_ambiguous_value_is_asked_about_before_training(app, tmp_path):
    rows = [f'"1,{200 + n}",{40 + n % 7}' for n in range(30)]
    data = open_text(app, tmp_path / "a.csv", ["dose,onset_age", *rows])
    assert app.document.cohort is None
    press(data.notices, "A decimal mark")
    app.settle()
    assert app.document.cohort.people.values[0, 0] == 1.2


def test_the_kind_of_table_proposes_its_columns(app, tmp_path):
    lines = ["x,age,hypertension,onset_age"]
    for n in range(60):
        event = n % 2
        onset_age = 30 + n // 3 if event else ""
        lines.append(f"{n % 7},{60 + n % 9},{event},{onset_age}")
    data = open_text(app, tmp_path / "a.csv", lines)
    assert "wastes the 30 healthy rows" in data.notices.texts[0]
    data.study.study.choose(SURVEY)
    app.settle()
    assert app.document.roles.event == "hypertension"
    assert app.document.roles.last_age == "age"
    assert data.account.text() == "60 rows: 60 used"


def test_a_kind_of_table_that_lacks_a_column_asks_for_it(app, data):
    data.study.study.choose(SURVEY)
    app.settle()
    assert "choose the column" in data.notices.texts[0]
