from driver import Driver

from psobp_desktop.runtime.preferences import recent_files
from psobp_engine.model.published import framingham_2008


def test_the_start_page_offers_the_published_equation(app):
    app.window.page.equation.click()
    assert app.window.page.model == framingham_2008()


def test_the_equation_opens_by_itself_next_time(app):
    app.menu("Use the Framingham equation")
    with Driver() as again:
        assert again.window.page.model == framingham_2008()


def test_the_equation_is_no_recent_file(app):
    app.menu("Use the Framingham equation")
    assert recent_files() == []
