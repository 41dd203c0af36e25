import gc
import threading

import pytest
from invent import CASES
from pypdf import PdfReader
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest

from psobp_desktop.document.step_name import StepName
from psobp_desktop.shell.probes import accent_pixels, wait_until
from psobp_desktop.widgets.pictures import save_picture
from psobp_engine.settings.settings import PRESETS
from psobp_engine.tables.export import Sheet, save_sheet

LONG = PRESETS["paper"].but(iterations=150, epochs=200_000, folds=10)


def started(app):
    app.document.set_settings(LONG)
    step = app.step("training")
    step.start.click()
    wait_until(lambda: step.plots.fitness.item("best"))
    return step


def test_both_plots_move_pause_holds_them_and_stop_keeps_the_best(trained):
    step = started(trained)

    def drawn(plot, key):
        return plot.item(key).xData[-1] if plot.item(key) else 0

    for plot, key in ((step.plots.fitness, "best"), (step.plots.error, "training")):
        seen = set()
        wait_until(
            lambda plot=plot, key=key, seen=seen: seen.add(drawn(plot, key)) or len(seen) > 2
        )
        assert accent_pixels(plot) > 10
    step.pause.click()
    QTest.qWait(150)
    held = drawn(step.plots.error, "training")
    QTest.qWait(150)
    assert (drawn(step.plots.error, "training"), step.pause.text()) == (held, "Resume")
    step.stop.click()
    trained.settle()
    assert (trained.document.run.model.stopped_early, len(trained.document.project.runs)) == (
        True,
        2,
    )
    assert "not been validated" in trained.step("results").verdict.text()


def test_opening_another_file_stops_the_run_and_nothing_arrives_late(trained):
    started(trained)
    trained.open(CASES / "tables" / "clean.csv")
    assert (len(trained.document.table), trained.document.run) == (60, None)


def test_garbage_is_collected_and_only_on_the_windows_thread(trained):
    threads = set()
    gc.callbacks.append(lambda *_: threads.add(threading.current_thread()))
    try:
        trained.train(folds=2)
    finally:
        gc.callbacks.pop()
    assert threads == {threading.main_thread()}


def test_closing_while_paused_is_clean(trained):
    started(trained).pause.click()
    jobs = trained.document.jobs
    assert trained.window.close()
    assert jobs.idle


def test_a_bad_setting_is_kept_as_typed_explained_and_blocks_start(trained):
    step = trained.step("training")
    rows = step.panel.groups["basics"]
    rows.editors["momentum"].selectAll()
    QTest.keyClicks(rows.editors["momentum"], "1.9")
    assert (rows.editors["momentum"].text(), step.start.isEnabled()) == ("1.9", False)
    assert "from 0 to 0.999" in step.start.toolTip()
    rows.editors["momentum"].selectAll()
    QTest.keyClicks(rows.editors["momentum"], "0,001")
    assert (trained.document.settings.momentum, rows.resets["momentum"].isVisible()) == (
        0.001,
        True,
    )
    rows.resets["momentum"].click()
    assert (rows.editors["momentum"].text(), step.start.isEnabled()) == ("0.9", True)
    trained.set(inertia=0.95)
    assert "unstable" in step.panel.stability.text()


def test_a_diverging_run_says_so_and_keeps_the_earlier_model(trained, follow_up_run):
    assert trained.train(learning_rate=2, momentum=0.99) is follow_up_run
    assert "diverged" in trained.window.notices.texts[0]


def test_an_edit_starts_a_preview_with_the_last_curves_in_grey(trained):
    step = trained.step("training")
    step.retrain.setChecked(True)
    trained.set(hidden=4)
    wait_until(lambda: "preview" in "".join(step.notices.texts))
    assert step.plots.error.item("behind0")
    assert step.plots.error.item("training")
    assert len(trained.document.project.runs) == 1


def test_runs_overlay_show_their_differences_and_restore(trained, follow_up_run):
    trained.train(hidden=3, epochs=5, folds=0)
    step = trained.step("training")
    step.further.click()
    trained.settle()
    assert trained.document.run.trace.epochs == 10
    step.history.listing.selectAll()
    assert "Hidden nodes 16 / 3 / 3" in step.history.differing.text()
    assert step.plots.error.reading_at(2).count("Run") == 3
    step.history.listing.choose(0)
    step.history.restore.click()
    assert (trained.document.run, trained.document.settings) == (
        follow_up_run,
        follow_up_run.model.settings,
    )


def test_results_go_out_of_date_with_their_data_and_come_back_with_undo(trained):
    grid = trained.step("data").grid
    grid.go_to(0, 3)
    grid.clear_cells()
    assert "Out of date" in trained.step("results").notices.texts[-1]
    assert "out of date" in trained.window.workspace.rail.buttons[StepName.PREDICT].text()
    trained.menu("Undo")
    assert "Out of date" not in trained.step("results").notices.texts[-1]


def test_results_split_test_on_a_new_table_and_report(trained, sample, tmp_path):
    step = trained.step("results")
    assert min(map(accent_pixels, step.plots[:2])) > 50
    step.split.choose("sex")
    trained.settle()
    assert len(step.figures.sheet) == 8
    save_sheet(Sheet.of_table(sample), tmp_path / "<b>next.csv".replace("<b>", "&"))
    trained.file = tmp_path / "&next.csv"
    step.test.click()
    trained.settle()
    trained.file = tmp_path / "report.pdf"
    step.report.click()
    text = " ".join(" ".join(page.extract_text() for page in PdfReader(trained.file).pages).split())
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


def test_plots_export_as_png_and_svg(trained, tmp_path):
    plot = trained.step("results").plots[1]
    for name in ("a.png", "a.svg"):
        save_picture(plot, tmp_path / name)
    assert QImage(str(tmp_path / "a.png")).width() == 3 * plot.width()
    assert "#e69f00" in (tmp_path / "a.svg").read_text("utf-8")


def test_the_reduction_follows_forcing_and_dragged_cuts(trained, tmp_path):
    trained.set(epochs=5, folds=2)
    step = trained.step("reduction")
    assert "with all attributes" in step.cost.text()
    step.attributes.choose(0)
    step.force.choose("force_in")
    trained.settle()
    assert step.analysis.verdicts[0].reason.code == "forced_in"
    step.attributes.choose(2)
    line = step.cuts.plot.item("cut0")
    line.setValue(50)
    line.sigPositionChangeFinished.emit(line)
    trained.settle()
    assert step.analysis.data.cuts[2].points[0] == 50
    trained.file = tmp_path / "cuts.csv"
    step.export.menu().actions()[1].trigger()
    trained.settle()
    assert "weight_kg,50\n" in trained.file.read_text("utf-8")
    assert trained.train().model.names[0] == "sex"


def test_a_reduction_is_current_again_after_undo(trained):
    trained.set(epochs=5, folds=2)
    trained.step("reduction")
    trained.step("data").grid.delete_rows()
    trained.settle()
    trained.menu("Undo")
    step = trained.step("reduction")
    assert (step.tabs.isEnabled(), "are kept" in step.summary.text()) == (True, True)


def test_a_reduction_can_be_cancelled_and_run_again(trained):
    trained.set(epochs=5, folds=2)
    trained.window.workspace.rail.buttons[StepName.REDUCTION].click()
    trained.window.status.cancel.click()
    step = trained.step("reduction")
    assert step.analysis is None
    step.again.click()
    trained.settle()
    assert step.analysis.reduct


@pytest.mark.parametrize("tab", [1, 2, 3])
def test_each_experiment_runs_with_one_click_and_exports(trained, tab, tmp_path):
    trained.document.set_settings(
        PRESETS["paper"].but(iterations=2, epochs=3, folds=2, reducer="none")
    )
    step = trained.step("training")
    step.tabs.setCurrentIndex(tab)
    view = step.tabs.currentWidget()
    view.amount.offer({2: ""} if tab > 1 else {})
    view.run.click()
    trained.settle()
    assert view.outcome.text()
    trained.file = tmp_path / "result.xlsx"
    view.export.click()
    trained.settle()
    assert trained.file.exists()
    outcome = view.outcome.text()
    trained.window.restyle()
    assert trained.step("training").tabs.widget(tab).outcome.text() == outcome
