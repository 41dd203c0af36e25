from driver import retype

ONSET_AGE = 7  # the column's place in the `data` fixture


def test_a_renamed_column_keeps_its_role(app, data):
    data.grid.select_column(ONSET_AGE)
    retype(data.panel.fields["name"], "onset")
    app.settle()
    assert app.document.cohort.roles.onset_age == "onset"
