from driver import pdf_text

from psobp_desktop.shell.probes import accent_pixels
from psobp_engine.tables.export import Sheet, save_sheet


def test_results_split_test_on_a_new_table_and_report(trained, sample, tmp_path):
    step = trained.step("results")
    assert min(map(accent_pixels, step.plots[:2])) > 50
    step.split.choose("sex")
    trained.settle()
    assert len(step.figures.sheet) == 8
    save_sheet(Sheet.of_table(sample), tmp_path / "&next.csv")
    trained.file = tmp_path / "&next.csv"
    step.test.click()
    trained.settle()
    trained.file = tmp_path / "report.pdf"
    step.report.click()
    text = pdf_text(trained.file)
    for part in (
        "invented people",
        "2,229 rows",
        "Missing",
        "C index",
        "Test on &next.csv",
        "Hidden nodes: 16",
        "Limits",
    ):
        assert part in text
