from psobp_engine.cohort.study import SURVEY


def write_survey(path):
    """Sixty people, of whom every other one has had the onset."""
    lines = ["x,age,hypertension,onset_age"]
    for number in range(60):
        age = 60 + number % 9
        event = number % 2
        onset_age = 30 + number // 3 if event else ""
        lines.append(f"{number % 7},{age},{event},{onset_age}")
    path.write_text("\n".join(lines) + "\n", "utf-8")


def test_the_kind_of_table_proposes_its_columns(app, tmp_path):
    write_survey(tmp_path / "survey.csv")
    app.open(tmp_path / "survey.csv")
    data = app.step("data")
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
