import subprocess
import sys
from dataclasses import replace
from io import BytesIO
from zipfile import ZipFile

import docx
import numpy as np
import pytest
from invent import cohort_of
from PIL import Image

from psobp_engine.cli.main import main
from psobp_engine.cohort.exclusions import Exclusion
from psobp_engine.reports.drawing.charts import draw_chart
from psobp_engine.reports.layout import TextBlock, lay_out
from psobp_engine.reports.methods import methods_section
from psobp_engine.reports.parts import Chart, Ink, Mark, Paragraph, Section, Series, Tabulation
from psobp_engine.reports.predictors import predictors_section
from psobp_engine.reports.privacy import counts_in
from psobp_engine.reports.report import report_of
from psobp_engine.reports.word import save_word
from psobp_engine.runtime.catalogue import Language
from psobp_engine.runtime.messages import Message
from psobp_engine.storage.project import Project
from psobp_engine.storage.project_file import save_project


def text_of(*parts):
    blocks = lay_out([Section("", parts)], Language.ENGLISH)
    return " ".join(block.text for block in blocks if isinstance(block, TextBlock))


def changed_run(run, settings=None, **changes):
    model = run.model.but(settings=run.model.settings.but(**settings or {}), **changes)
    return replace(run, model=model)


@pytest.fixture
def project(sample, follow_up_run):
    return Project(sample, cohort_of(sample).roles, runs=(follow_up_run,))


@pytest.mark.parametrize(
    ("settings", "changes", "said"),
    [
        ({}, {}, "No reducer was run"),
        ({}, {}, "censored"),
        ({"folds": 7}, {}, "7-fold"),
        ({"reducer": "genetic"}, {}, "reducer: Genetic"),
        ({"search": "ants"}, {}, "Ant colony"),
        ({"iterations": 0}, {}, "drawn at random"),
        ({"epochs": 0}, {}, "not refined"),
        ({"folds": 0}, {"validation": None}, "No cross-validation"),
        ({}, {"validation": None}, "stopped during its cross-validation"),
        ({}, {"validation": None, "stopped_early": True}, "stopped by hand"),
    ],
)
def test_the_methods_state_what_was_run(follow_up_run, settings, changes, said):
    assert said in text_of(*methods_section(changed_run(follow_up_run, settings, **changes)).parts)


def test_a_dropped_column_is_listed_with_its_reason(follow_up_run):
    reason = Message("identifier", "it is an identifier")
    left_out = Message("column_left_out", "{name}: {reason}", name="card", reason=reason)
    section = predictors_section(replace(follow_up_run, story=(left_out,)), None)
    assert ("card", reason) in section.parts[-1].rows


@pytest.mark.parametrize("code", ["text_for_age", "impossible_age"])
def test_a_story_is_told_without_its_cells_and_rows(sample, code):
    reason = Message(code, "{text} in {column}", text="Zhang San", column="age")
    cohort = replace(
        cohort_of(sample),
        exclusions=(Exclusion(reason, np.array([3]), "age", impossible=True),),
        notices=(Message("bad_cells", "{example}", example="Zhang San"),),
    )
    told = text_of(Paragraph(tuple(counts_in(cohort.story))))
    assert "1 with an unusable value in age" in told
    assert "Zhang" not in told
    assert "Not used" not in told


def test_users_text_stays_text_in_word(tmp_path):
    table = Tabulation("{n}", ("<w:b/> & \x01", "=1+1"), (("a", "b"),))
    blocks = lay_out([Section("", (table,))], Language.ENGLISH)
    save_word(blocks, Language.ENGLISH, tmp_path / "r.docx")
    file = docx.Document(tmp_path / "r.docx")
    assert file.tables[0].cell(0, 0).text == "<w:b/> &  "
    assert file.paragraphs[1].text == "Table 1. {n}"


@pytest.mark.parametrize("mark", Mark)
@pytest.mark.parametrize("values", [[], [1.0], [2.0, 2.0], [np.nan, 1, np.inf, 3]])
def test_any_series_is_drawn_at_print_quality(mark, values):
    values = np.array(values)
    series = Series(mark, values, values, Ink.SECOND, "name", values - 1, values + 1)
    drawing = draw_chart(Chart("", "x", "y", (series,)), str)
    assert Image.open(BytesIO(drawing.png)).width / drawing.width * 72 >= 300


def test_psobp_writes_a_protected_projects_report_in_chinese_without_qt(
    project, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PSOBP_PASSWORD", "a long secret")
    save_project(project, tmp_path / "p.psobproj", "a long secret")
    script = (
        "import sys; sys.modules['PySide6'] = None; from psobp_engine.cli.main import main; "
        "sys.exit(main('report p.psobproj --out r.docx --language zh'.split()))"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
    file = docx.Document("r.docx")
    assert file.paragraphs[0].text == "模型报告"
    assert len(file.inline_shapes) > 3
    with ZipFile("r.docx") as archive:
        assert b"insideV" not in archive.read("word/document.xml")


def test_psobp_says_how_to_get_a_pdf(capsys):
    assert main(["report", "p.psobproj", "--out", "r.pdf"]) == 2
    assert "use the window" in capsys.readouterr().err


def test_psobp_refuses_a_project_without_a_model(project, tmp_path, capsys):
    save_project(replace(project, runs=()), tmp_path / "p.psobproj")
    assert main(["report", str(tmp_path / "p.psobproj"), "--out", str(tmp_path / "r.docx")]) == 2
    assert "no trained model" in capsys.readouterr().err


@pytest.mark.parametrize("kind", ["cases_run", "visits_run"])
def test_a_run_whose_table_has_changed_is_reported_without_its_people(project, kind, request):
    blocks = lay_out(report_of(project, request.getfixturevalue(kind)), Language.ENGLISH)
    texts = [block.text for block in blocks if isinstance(block, TextBlock)]
    assert any("table has changed" in text for text in texts)
