"""What the step's jobs do, on their own threads."""

from pathlib import Path

from psobp_desktop.document.table_files import read_as_one
from psobp_desktop.runtime.kernels import await_kernels
from psobp_engine.model.figures import Validation
from psobp_engine.runtime.control import Control
from psobp_engine.runtime.messages import Message, Refusal
from psobp_engine.storage.project import Project
from psobp_engine.storage.project_file import is_project_file, load_project
from psobp_engine.tables.table import Table
from psobp_engine.training.run import Run
from psobp_engine.validation.evaluation import Evaluation
from psobp_engine.validation.external import evaluate
from psobp_engine.validation.groups import summarise_by
from psobp_engine.validation.held_out import HeldOut
from psobp_engine.validation.overlap import training_data_of


def evaluate_on_files(
    project: Project, run: Run, paths: list[Path], control: Control
) -> Evaluation:
    """Test one of the project's runs. A project among the files brings its analyst's answers."""
    await_kernels(control)
    roles = None
    if len(paths) == 1 and is_project_file(paths[0]):
        tested = load_project(paths[0])
        table = tested.table
        if tested.roles.study is run.model.study:
            roles = tested.roles.but(horizons=())
    else:
        table = read_as_one(paths, control).table
    training = training_data_of(project.table, project.roles, run.fingerprint)
    control.checkpoint()
    try:
        return evaluate(run.model, table, roles, training)
    except Refusal as refusal:
        raise _with_way_forward(refusal.message) from refusal


def _with_way_forward(obstacle: Message) -> Refusal:
    return Refusal(
        "settle_in_own_project",
        "{obstacle} To answer a question or change a column, open that table by itself, settle it "
        "in the Data step, and save it as a project. Then choose that project here.",
        obstacle=obstacle.values.get("question", obstacle),
    )


def figures_by_level(
    held: HeldOut, table: Table, column_name: str, control: Control
) -> dict[str, Validation]:
    """Figures for each level of a column, under names such as "sex: female"."""
    await_kernels(control)
    by_level = summarise_by(held, table[column_name])
    return {f"{column_name}: {level}": validation for level, validation in by_level.items()}
