from psobp_desktop.shell.errors import log_path


def test_an_unexpected_error_keeps_the_work_and_logs_no_patient_data(trained, home):
    try:
        float("Zhang San")
    except ValueError as error:
        trained.window.report_error(error)
    assert "a copy of it has been kept" in trained.questions[-1]
    assert list(home.glob("unsaved/*.psobproj"))
    assert "ValueError" in log_path().read_text()
    assert "Zhang" not in log_path().read_text()
