from driver import press


def restrict(app, step, column, text):
    press(step, "Restrict…")
    app.dialog.column.choose(column)
    app.dialog.condition.setText(text)
    app.dialog.ok.click()
    app.settle()


def test_visits_can_be_restricted_by_the_worked_out_age(app, visits):
    restrict(app, visits, "age_at_exam", "50..75")
    assert app.document.review.cohort.visits.flow.restricted > 0
    assert "Within your restriction" in visits.account.text()


def test_any_table_can_be_restricted_to_some_values(app, data):
    restrict(app, data, "性别", "女")
    assert app.document.roles.only[0].values == ("女",)


def test_a_second_restriction_of_a_column_replaces_the_first(app, visits):
    restrict(app, visits, "性别", "女")
    restrict(app, visits, "性别", "男")
    assert [each.text for each in app.document.roles.only] == ["男"]


def test_a_condition_that_no_row_meets_is_refused_in_the_dialog(app, visits):
    restrict(app, visits, "体重", "500..600")
    assert "No row has" in app.dialog.notices.texts[0]


def test_a_restriction_is_removed_by_its_link_and_comes_back_by_undo(app, visits):
    restrict(app, visits, "性别", "女")
    press(visits.restrictions, "性别: 女  ×")
    assert visits.restrictions.isHidden()
    app.menu("Undo")
    assert app.document.roles.only
