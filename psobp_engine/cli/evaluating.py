"""psobp evaluate."""

from argparse import Namespace
from typing import Any

from psobp_engine.cli.assessment import (
    Assessment,
    assessment_json,
    print_figures,
    require_splittable,
    validate_groups,
)
from psobp_engine.cli.opening import open_project, project_from
from psobp_engine.cli.output import print_json, tell
from psobp_engine.cli.roles import roles_from
from psobp_engine.model import wording
from psobp_engine.model.model import Model
from psobp_engine.model.published_risks import with_parents_column
from psobp_engine.runtime.control import Control
from psobp_engine.storage.model_file import open_model
from psobp_engine.storage.own_training import own_training_data
from psobp_engine.storage.project import Project
from psobp_engine.storage.project_file import is_project_file
from psobp_engine.tables.reading import ReadOptions, open_file
from psobp_engine.training.published_evaluation import evaluate_published
from psobp_engine.validation import external
from psobp_engine.validation.evaluation import Evaluation
from psobp_engine.validation.new_table import usual_roles
from psobp_engine.validation.overlap import TrainingData

HOW_TO_CHECK = "To leave out the rows that were, give --trained-on PROJECT or TABLE."


def evaluate(args: Namespace) -> None:
    model = open_model(args.model)
    project = project_from(args)
    table = project.table
    roles = roles_from(args, usual_roles(model, table), table)

    if model.is_as_published:
        result = evaluate_published(model, table, roles)
    else:
        if model.published:
            table = with_parents_column(table)
        result = external.evaluate(model, table, roles, training_data_from(args, model, project))
    require_splittable(result.cohort.table, args.by)
    tell(result.cohort.story)
    if model.invented:
        tell([wording.INVENTED])

    assessment = Assessment(
        model=model,
        cohort=result.cohort,
        validation=result.validation,
        groups=validate_groups(result.held_out, result.cohort, args.by),
    )
    if args.json:
        tell(result.warnings)
        print_json(assessment_json(assessment, _result_json(result)))
    else:
        print(f"Attributes: {', '.join(model.names)}")
        print(result.verdict, *result.accuracy)
        for sentence in (*result.remarks, *result.warnings):
            print(sentence)
        print_figures(assessment, args.by)
    if result.overlap is None:
        tell([HOW_TO_CHECK])


def training_data_from(args: Namespace, model: Model, tested: Project) -> TrainingData | None:
    """From --trained-on, or from the tested project if the model is one of its own."""
    if not args.trained_on:
        return own_training_data(model, tested)
    if is_project_file(args.trained_on):
        project = open_project(args.trained_on)
        return own_training_data(model, project) or external.read_training(model, project.table)
    return external.read_training(model, open_file(args.trained_on, ReadOptions(), Control()).table)


def _result_json(result: Evaluation) -> dict[str, Any]:
    figures = result.validation.figures if result.validation else {}
    return {
        **{metric: figure["model"].value for metric, figure in figures.items()},
        "verdict": str(result.verdict),
        "rows_in_training": result.overlap.rows if result.overlap else None,
        "filled": {filling.attribute.name: filling.rows for filling in result.filled},
        "warnings": [str(warning) for warning in result.warnings],
    }
