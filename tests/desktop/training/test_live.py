from driver import start_long_run
from PySide6.QtTest import QTest

from psobp_desktop.shell.probes import accent_pixels, wait_until

SEVERAL_FRAMES_MS = 150


def last_drawn(plot, key):
    """How far along its axis a curve has got."""
    curve = plot.item(key)
    return curve.xData[-1] if curve else 0


def wait_for_movement(plot, key):
    ends_seen = set()

    def has_moved_twice():
        ends_seen.add(last_drawn(plot, key))
        return len(ends_seen) > 2

    wait_until(has_moved_twice)


def test_both_plots_move_pause_holds_them_and_stop_keeps_the_best(trained):
    step = start_long_run(trained)
    wait_for_movement(step.plots.fitness, "best")
    assert accent_pixels(step.plots.fitness) > 10
    wait_for_movement(step.plots.error, "training")
    assert accent_pixels(step.plots.error) > 10

    step.pause.click()
    QTest.qWait(SEVERAL_FRAMES_MS)
    paused_at = last_drawn(step.plots.error, "training")
    QTest.qWait(SEVERAL_FRAMES_MS)
    assert last_drawn(step.plots.error, "training") == paused_at
    assert step.pause.text() == "Resume"

    step.stop.click()
    trained.settle()
    validated, stopped = trained.document.project.runs
    assert stopped.model.stopped_early
    assert trained.document.run is validated
