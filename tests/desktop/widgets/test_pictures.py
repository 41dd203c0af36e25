from PySide6.QtGui import QImage

from psobp_desktop.widgets.pictures import drawing_of, save_drawing
from psobp_desktop.widgets.theme import LIGHT


def test_plots_export_as_png_and_svg(trained, tmp_path):
    plot = trained.step("results").tabs.accuracy.view.charts[0]
    for name in ("a.png", "a.svg"):
        save_drawing(drawing_of(plot), tmp_path / name)
    assert QImage(str(tmp_path / "a.png")).width() > 6 * plot.width()
    assert LIGHT.accent in (tmp_path / "a.svg").read_text("utf-8")
