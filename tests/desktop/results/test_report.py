from driver import pdf_text

from psobp_engine.tables.export import Sheet, save_sheet


def test_the_report_covers_the_run_and_its_test_on_another_table(trained, sample, tmp_path):
    step = trained.step("results")
    trained.file = tmp_path / "&next.csv"
    save_sheet(Sheet.of_table(sample), trained.file)
    step.test.click()
    trained.settle()

    trained.file = tmp_path / "report.pdf"
    step.report.click()
    text = pdf_text(trained.file)
    assert "invented people" in text
    assert "2,229 rows" in text
    assert "Missing" in text
    assert "C index" in text
    assert "Test on &next.csv" in text
    assert "Hidden nodes: 16" in text
    assert "Limits" in text
