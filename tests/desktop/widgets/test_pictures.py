from PySide6.QtGui import QImage

from psobp_desktop.widgets.pictures import save_picture


def test_plots_export_as_png_and_svg(trained, tmp_path):
    plot = trained.step("results").plots[1]
    for name in ("a.png", "a.svg"):
        save_picture(plot, tmp_path / name)
    assert QImage(str(tmp_path / "a.png")).width() > 6 * plot.width()
    assert "#e69f00" in (tmp_path / "a.svg").read_text("utf-8")
