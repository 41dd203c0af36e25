"""What the step's jobs do, on their own threads."""

from pathlib import Path

from psobp_desktop.document.table_files import read_as_one
from psobp_desktop.runtime.kernels import await_kernels
from psobp_engine.model.figures import Validation
from psobp_engine.model.model import Model
from psobp_engine.runtime.control import Control
from psobp_engine.tables.table import Table
from psobp_engine.validation.external import Evaluation, evaluate
from psobp_engine.validation.groups import summarise_by
from psobp_engine.validation.held_out import HeldOut


def evaluate_on_files(model: Model, paths: list[Path], control: Control) -> Evaluation:
    await_kernels(control)
    return evaluate(model, read_as_one(paths, control).table)


def figures_by_level(
    held: HeldOut, table: Table, column_name: str, control: Control
) -> dict[str, Validation]:
    """Figures for each level of a column, under names such as "sex: female"."""
    await_kernels(control)
    by_level = summarise_by(held, table[column_name])
    return {f"{column_name}: {level}": validation for level, validation in by_level.items()}
