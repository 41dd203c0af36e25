"""What the step's jobs do, on their own threads."""

from pathlib import Path

from psobp_desktop.document.table_files import read_as_one
from psobp_desktop.results.way_forward import with_way_forward
from psobp_desktop.runtime.kernels import await_kernels
from psobp_engine.results.external_test import ExternalTest
from psobp_engine.results.records import Split
from psobp_engine.runtime.control import Control
from psobp_engine.runtime.messages import Refusal
from psobp_engine.storage.project import Project
from psobp_engine.storage.project_file import is_project_file, load_project
from psobp_engine.training.run import Run
from psobp_engine.validation.external import evaluate
from psobp_engine.validation.groups import Grouping, summarise_groups
from psobp_engine.validation.held_out import HeldOut
from psobp_engine.validation.overlap import training_data_of


def evaluate_on_files(
    project: Project, run: Run, paths: list[Path], password: str, control: Control
) -> ExternalTest:
    """Test one of the project's runs. A project among the files brings its analyst's answers."""
    await_kernels(control)
    roles = None
    if len(paths) == 1 and is_project_file(paths[0]):
        tested = load_project(paths[0], password)
        table = tested.table
        if tested.roles.study is run.model.study:
            roles = tested.roles.but(horizons=())
    else:
        table = read_as_one(paths, control).table
    training = training_data_of(project.table, project.roles, run.fingerprint)
    control.checkpoint()
    try:
        return ExternalTest.of(evaluate(run.model, table, roles, training))
    except Refusal as refusal:
        raise with_way_forward(refusal.message) from refusal


def split_figures(held: HeldOut, column_name: str, grouping: Grouping, control: Control) -> Split:
    await_kernels(control)
    by_level = summarise_groups(held, grouping)
    figures = {f"{column_name}: {level}": validation for level, validation in by_level.items()}
    return Split(column_name, grouping, figures)
