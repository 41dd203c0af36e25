"""psobp train."""

from argparse import Namespace

from psobp_engine.cli.assessment import (
    Assessment,
    assessment_json,
    print_assessment,
    require_splittable,
    validate_groups,
)
from psobp_engine.cli.inputs import cohort_from, settings_from
from psobp_engine.cli.opening import project_from
from psobp_engine.cli.output import print_json, progress, tell
from psobp_engine.cohort.requirements import require_trainable
from psobp_engine.model import wording
from psobp_engine.storage.model_file import save_model
from psobp_engine.training import pipeline


def train(args: Namespace) -> None:
    project = project_from(args)
    settings = settings_from(args, project)
    cohort = cohort_from(args, project).under(settings.preset)
    require_splittable(cohort.table, args.by)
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
        groups=validate_groups(run.held_out, cohort, args.by),
    )
    if args.json:
        left_out = {name: str(reason) for name, reason in cohort.left_out.items()}
        print_json(assessment_json(assessment, {"reduct": run.reduct, "left_out": left_out}))
    else:
        print_assessment(assessment, args.by)
