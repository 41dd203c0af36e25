import io
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from zipfile import ZipFile

import pytest
from engine.roughsets.examples import analysed

from psobp_engine.runtime.messages import Refusal
from psobp_engine.storage.project import parse_project, write_project

# Invented people, with every kind of result. A renamed field would stop it from opening.
SAVED = Path(__file__).with_name("with_results.psobproj")


def entries(data):
    with ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def parsed(contents):
    stream = io.BytesIO()
    with ZipFile(stream, "w") as archive:
        for name, content in contents.items():
            archive.writestr(name, content)
    return parse_project(stream.getvalue(), SAVED.name)


@pytest.fixture
def contents():
    return entries(SAVED.read_bytes())


def test_every_kind_of_result_opens(contents):
    project = parsed(contents)
    assert project.results.reduction.cost
    assert project.results.hidden_search.result.sheets()
    assert project.results.tuning.result.sheets()
    assert project.results.comparison.result.sheets()
    assert project.results_of(project.run_in_use).test.held_out
    assert project.results_of(project.run_in_use).split.figures


def test_saving_again_keeps_every_array(contents):
    stream = io.BytesIO()
    write_project(parsed(contents), stream)
    arrays = {each for name, each in contents.items() if "results/" in name and ".npy" in name}
    assert arrays <= set(entries(stream.getvalue()).values())


def test_a_reduction_that_lacks_some_measures_opens_again(contents):
    project = parsed(contents)
    analysis = analysed({"x": [1, 2] * 20, "y": ["a", "b"] * 20}, reducer="stable")
    reduction = replace(project.results.reduction, analysis=analysis)
    stream = io.BytesIO()
    write_project(replace(project, results=replace(project.results, reduction=reduction)), stream)
    [verdict] = parsed(entries(stream.getvalue())).results.reduction.analysis.verdicts
    assert verdict.kept
    assert verdict.core is None


def test_opening_results_loads_no_numba():
    script = (
        "import sys, pathlib\n"
        "from psobp_engine.storage.project import parse_project\n"
        "parse_project(pathlib.Path(sys.argv[1]).read_bytes(), 'a')\n"
        "assert 'numba' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", script, str(SAVED)], check=True)


@pytest.mark.parametrize("name", ["results/values.json", "results/0.npy", "runs/0/results/0.npy"])
def test_a_missing_entry_is_refused(contents, name):
    del contents[name]
    with pytest.raises(Refusal, match="damaged"):
        parsed(contents)


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("results/values.json", b'"tuning"', b'"unknown"'),
        ("results/values.json", b'"entry": "0"', b'"entry": "1"'),
        ("results/values.json", b'"kept": true', b'"kept": "yes"'),
        ("runs/0/results/values.json", b'"shown_test": 0', b'"shown_test": 1'),
        ("psobp-project.json", b'"chosen_run": null', b'"chosen_run": 7'),
    ],
)
def test_an_entry_that_does_not_fit_is_refused(contents, name, old, new):
    contents[name] = contents[name].replace(old, new)
    with pytest.raises(Refusal, match="damaged"):
        parsed(contents)
