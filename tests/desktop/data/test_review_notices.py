from driver import press


def test_an_ambiguous_value_is_asked_about_before_training(app, tmp_path):
    rows = [f'"1,{200 + number}",{40 + number % 7}\n' for number in range(30)]
    path = tmp_path / "doses.csv"
    path.write_text("dose,onset_age\n" + "".join(rows), "utf-8")
    app.open(path)
    data = app.step("data")
    assert app.document.cohort is None
    press(data.notices, "A decimal mark")
    app.settle()
    first_dose = app.document.cohort.people.values[0, 0]
    assert first_dose == 1.2
