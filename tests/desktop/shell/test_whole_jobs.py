"""Three people's jobs from start to finish, and one person who clicks at random."""

import os
import random

import numpy as np
import pytest
from cold_launch import launch_cold
from driver import Driver
from invent import cases_columns
from monkey import play
from pypdf import PdfReader

from psobp_desktop.document.step_name import StepName
from psobp_desktop.predict.page import PredictPage
from psobp_desktop.runtime.compiling import start_compiling
from psobp_desktop.shell import system_libraries
from psobp_desktop.shell.probes import fill_in
from psobp_engine.runtime import kernel_cache
from psobp_engine.settings.settings import PRESETS


def write_messy_export(path):
    """GBK, with a title above the header, a total below, units in cells and dates for ages."""
    people = cases_columns(300)
    lines = ["体检汇总表", "", "编号;姓名;性别;体重;血压;出生日期;确诊日期"]
    for n in range(300):
        sex = "女" if people["sex"][n] == "female" else "男"
        weight = "未查" if n % 40 == 0 else f"{people['weight'][n]}kg".replace(".", ",")
        pressure = f"{110 + n % 29}/{70 + n % 13}"
        diagnosed = f"{1940 + int(people['onset_age'][n])}/6/1"
        lines.append(f"{n:05};患者{n};{sex};{weight};{pressure};1940年3月2日;{diagnosed}")
    lines.append("合计;300人")
    path.write_bytes("\r\n".join(lines).encode("gbk"))


def test_an_analyst_goes_from_a_messy_export_to_a_model_and_its_report(app, tmp_path):
    write_messy_export(tmp_path / "导出.csv")
    app.open(tmp_path / "导出.csv")
    data = app.step("data")
    data.grid.column_menu.actions()[-1].trigger()
    app.dialog.ok.click()
    app.settle()
    assert data.account.text() == "300 rows: 300 used"
    model = app.train().model
    assert model.has_skill
    assert model.names[:2] == ["性别", "体重"]
    app.file = tmp_path / "报告.pdf"
    app.step("results").report.click()
    app.dialog.ok.click()
    app.settle()
    assert any("体重" in page.extract_text() for page in PdfReader(app.file).pages)
    app.save_model(tmp_path / "模型.psobp")
    assert "患者" not in (tmp_path / "模型.psobp").read_text("utf-8")
    before = app.step("predict").page
    fill_in(before)
    entries = before.form.entries()
    ages = before.answer.ages
    assert ages
    with Driver(tmp_path / "模型.psobp") as clinician:
        clinician.window.page.form.fill(entries)
        assert clinician.window.page.answer.ages == ages


def test_a_researcher_reruns_the_papers_experiments_on_nhanes(app, real_data):
    app.open(real_data / "nhanes_2015-2016.csv")
    app.document.set_settings(PRESETS["paper"].but(iterations=20, epochs=20))
    assert len(app.step("reduction").analysis.reduct) == 8
    hidden = app.step("training").hidden_nodes.contents
    methods = app.step("training").compare_methods.contents
    hidden.run.click()
    app.settle()
    hidden.use.click()
    methods.run.click()
    app.settle()
    assert app.document.settings.hidden == hidden.result.best.hidden
    assert len(methods.summary.sheet) == 8
    assert len(methods.predictions.sheet) == 1934


def test_an_analyst_goes_from_visits_to_a_saved_model_in_six_clicks(app, real_data, tmp_path):
    app.file = real_data / "framingham_visits.csv"
    app.window.page.open.click()
    app.settle()
    assert app.window.workspace.step(StepName.DATA).account.text() == (
        "11,627 visits of 4,434 people. 2,489 were healthy at the first visit and came back; "
        "1,114 had the onset."
    )
    app.train()  # two clicks
    app.save_model(tmp_path / "m.psobp")  # three
    assert isinstance(app.open(tmp_path / "m.psobp"), PredictPage)


def test_a_nurse_prints_three_sheets_from_a_framingham_model(app, real_data, tmp_path):
    app.open(real_data / "framingham_onset.csv")
    app.train()
    app.save_model(tmp_path / "m.psobp")
    page = app.open(tmp_path / "m.psobp")
    medians = []
    for systolic in ("112", "126", "138"):
        page.next.click()
        fill_in(page)
        page.form.fields["systolic"].set_text(systolic)
        page.print.click()
        app.file = tmp_path / f"{systolic}.pdf"
        app.dialog.pdf.click()
        assert len(PdfReader(app.file).pages) == 1
        medians.append(page.answer.ages[1])
    assert (np.diff(medians) < 0).all()


def test_random_use_leaves_no_error_thread_or_stale_result(app, tmp_path):
    rounds = int(os.environ.get("PSOBP_ROUNDS", "25"))
    finished_runs = play(app, tmp_path, rounds, random.Random(0))
    assert finished_runs > 0


@pytest.fixture
def compiled_kernels():
    """The folder of this process's kernels, once it is full."""
    if problem := system_libraries.obstacle():
        pytest.skip(problem)
    if child := start_compiling():
        child.wait()
    return kernel_cache.folder()


@pytest.mark.parametrize("seed", range(int(os.environ.get("PSOBP_COLD_LAUNCHES", "1"))))
def test_a_cold_launch_with_random_clicks_shows_no_error(compiled_kernels, tmp_path, seed):
    assert launch_cold(tmp_path, [seed], compiled_kernels) == []


@pytest.mark.parametrize("pair", range(int(os.environ.get("PSOBP_COLD_PAIRS", "0"))))
def test_two_cold_launches_at_once_compile_and_show_no_error(tmp_path, pair):
    assert launch_cold(tmp_path, [2 * pair, 2 * pair + 1]) == []
