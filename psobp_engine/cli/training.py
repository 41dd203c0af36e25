"""psobp train and evaluate."""

from argparse import Namespace

from psobp_engine.cli.assessment import Assessment, assessment_json, print_assessment
from psobp_engine.cli.inputs import cohort_from, settings_from
from psobp_engine.cli.opening import project_from
from psobp_engine.cli.output import print_json, progress, tell
from psobp_engine.cli.roles import roles_from
from psobp_engine.cohort.cohort import Cohort
from psobp_engine.cohort.requirements import require_trainable
from psobp_engine.model import wording
from psobp_engine.model.figures import Validation
from psobp_engine.runtime.messages import Refusal
from psobp_engine.storage.model_file import load_model, save_model
from psobp_engine.tables.table import Table
from psobp_engine.training import pipeline
from psobp_engine.validation import external
from psobp_engine.validation.groups import splittable, summarise_by, usual_split
from psobp_engine.validation.held_out import HeldOut
from psobp_engine.validation.new_table import usual_roles


def train(args: Namespace) -> None:
    project = project_from(args)
    settings = settings_from(args, project)
    cohort = cohort_from(args, project).under(settings.preset)
    _require_splittable(cohort.table, args.by)
    require_trainable(cohort)
    tell(cohort.story)

    with progress() as control:
        run = pipeline.train(cohort, settings, control)
    condition = run.model.condition.named(args.condition or run.model.condition.name)
    model = run.model.but(condition=condition, population_note=args.population)
    save_model(model, args.out)
    tell([*wording.warnings(model), f"Saved model {model.id} as {args.out}"])

    assessment = Assessment(
        model=model,
        cohort=cohort,
        validation=model.validation,
        groups=_validate_groups(run.held_out, cohort, args.by),
    )
    if args.json:
        left_out = {name: str(reason) for name, reason in cohort.left_out.items()}
        print_json(assessment_json(assessment, {"reduct": run.reduct, "left_out": left_out}))
    else:
        print_assessment(assessment, args.by)


def evaluate(args: Namespace) -> None:
    model = load_model(args.model)
    table = project_from(args).table
    roles = roles_from(args, usual_roles(model, table), table)

    result = external.evaluate(model, table, roles)
    _require_splittable(result.cohort.table, args.by)
    tell(result.cohort.story)
    if model.invented:
        tell([wording.INVENTED])

    assessment = Assessment(
        model=model,
        cohort=result.cohort,
        validation=result.validation,
        groups=_validate_groups(result.held_out, result.cohort, args.by),
    )
    if args.json:
        figures = result.validation.figures
        headline = {metric: figure["model"].value for metric, figure in figures.items()}
        print_json(assessment_json(assessment, headline))
    else:
        print_assessment(assessment, args.by)


def _require_splittable(table: Table, by: str | None) -> None:
    if by and table[by].name not in splittable(table):
        raise Refusal(
            "cannot_split",
            "--by takes a category with a few levels: {names}.",
            names=splittable(table),
        )


def _validate_groups(
    held_out: HeldOut | None, cohort: Cohort, by: str | None
) -> dict[str, Validation]:
    by = by or usual_split(cohort)
    if not by or not held_out:
        return {}
    return summarise_by(held_out, cohort.table[by])
