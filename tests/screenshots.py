"""Remake the manual's pictures from the invented sample: `xvfb-run python tests/screenshots.py`"""

import os
import tempfile
from pathlib import Path

from driver import Driver
from PySide6.QtCore import Qt

from psobp_desktop.runtime.preferences import remember
from psobp_desktop.shell.probes import fill_in

IMAGES = Path(__file__).parents[1] / "docs" / "images"
WIDTH = 880  # the manual's window shows pictures at their own size


def save(app, name):
    app.settle()
    picture = app.window.grab().toImage()
    scaled = picture.scaledToWidth(WIDTH, Qt.TransformationMode.SmoothTransformation)
    scaled.save(str(IMAGES / f"{name}.png"))


def use_language(app, code):
    remember("language", code)
    app.window.restyle()


def show_patient(app, model):
    page = app.open(model)
    fill_in(page)
    patient = {"age_at_exam": "45", "weight_kg": "72", "systolic": "132", "diastolic": "84"}
    page.form.fill(page.form.entries() | patient | {"family_history": "yes"})
    app.window.status.clearMessage()


def main(folder):
    IMAGES.mkdir(exist_ok=True)
    remember("language", "en")
    remember("appearance", "light")
    with Driver() as app:
        app.window.resize(1280, 720)
        app.menu("Open the sample")
        app.step("data").grid.go_to(2, 3)
        save(app, "data")
        app.step("reduction")
        save(app, "reduction")
        app.train()
        save(app, "training")
        app.step("results")
        save(app, "results")
        use_language(app, "zh_CN")
        save(app, "results-zh")
        app.step("data").grid.go_to(2, 3)
        save(app, "data-zh")
        use_language(app, "en")
        app.save_model(folder / "sample.psobp")
        show_patient(app, folder / "sample.psobp")
        save(app, "predict")
        use_language(app, "zh_CN")
        save(app, "predict-zh")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["PSOBP_HOME"] = scratch
        main(Path(scratch))
