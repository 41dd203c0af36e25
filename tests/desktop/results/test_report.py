import docx
from driver import pdf_text
from pypdf import PdfReader

from psobp_desktop.runtime.jobs import JobName
from psobp_engine.tables.export import Sheet, save_sheet


def ask_for_report(app, path, language="en"):
    app.file = path
    app.step("results").report.click()
    app.dialog.language.select(language)
    app.dialog.ok.click()


def test_the_report_covers_the_run_and_its_test_on_another_table(trained, sample, tmp_path):
    trained.file = tmp_path / "&next.csv"
    save_sheet(Sheet.of_table(sample), trained.file)
    trained.step("results").test.click()
    trained.settle()

    ask_for_report(trained, tmp_path / "report.pdf")
    trained.settle()
    text = pdf_text(trained.file)
    assert "invented people" in text
    assert "2,229 rows" in text
    assert "Missing" in text
    assert "C index" in text
    assert "Test on &next.csv" in text
    assert "Hidden nodes 16" in text
    assert "Limits" in text
    widths = [each.image.width for page in PdfReader(trained.file).pages for each in page.images]
    assert min(widths) > 1000  # Qt draws a small icon for a picture that it lacks


def test_an_english_window_writes_a_chinese_word_file_as_a_job(trained, tmp_path):
    ask_for_report(trained, tmp_path / "report.docx", "zh")
    assert trained.document.jobs.get(JobName.SAVE)
    trained.settle()
    assert docx.Document(trained.file).paragraphs[0].text == "模型报告"
