"""psobp train."""

from argparse import Namespace
from typing import Any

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
from psobp_engine.cli.transfer import print_transfer, transfer_json
from psobp_engine.cohort.requirements import require_trainable
from psobp_engine.experiments.transfer import validate_transfer
from psobp_engine.model import wording
from psobp_engine.reports.held_out_sheet import held_out_sheet
from psobp_engine.runtime.messages import Refusal
from psobp_engine.settings.settings import Settings
from psobp_engine.storage.model_file import save_model
from psobp_engine.tables.export import save_sheet
from psobp_engine.training import pipeline
from psobp_engine.validation.sample_size import sample_size
from psobp_engine.validation.transfer_plan import plan_transfer


def train(args: Namespace) -> None:
    project = project_from(args)
    settings = settings_from(args, project)
    cohort = cohort_from(args, project).under(settings.preset)
    require_splittable(cohort.table, args.by)
    require_trainable(cohort)
    if args.held_out:
        _require_held_out_file(args, settings)
    plans = [plan_transfer(cohort, name) for name in dict.fromkeys(args.validate_by)]
    tell([*cohort.story, sample_size(cohort).sentence])

    with progress() as control:
        run = pipeline.train(cohort, settings, control)
    condition = run.model.condition.named(args.condition or run.model.condition.name)
    model = run.model.but(condition=condition, population_note=args.population)
    save_model(model, args.out)
    tell([*wording.warnings(model), f"Saved model {model.id} as {args.out}"])
    if args.held_out:
        save_sheet(held_out_sheet(run, cohort.table), args.held_out)
        tell([f"Saved the held-out forecasts as {args.held_out}"])
    with progress() as control:
        transfers = [validate_transfer(plan, settings, control) for plan in plans]

    assessment = Assessment(
        model=model,
        cohort=cohort,
        validation=model.validation,
        groups=validate_groups(run.held_out, cohort, args.by),
    )
    if args.json:
        left_out = {name: str(reason) for name, reason in cohort.left_out.items()}
        fields: dict[str, Any] = {"reduct": run.reduct, "left_out": left_out}
        if transfers:
            fields["validated_by"] = {each.column: transfer_json(each) for each in transfers}
        print_json(assessment_json(assessment, fields))
    else:
        print_assessment(assessment, args.by)
        for transfer in transfers:
            print_transfer(transfer)


def _require_held_out_file(args: Namespace, settings: Settings) -> None:
    """Fail before the work, not after it."""
    if not settings.folds:
        raise Refusal("held_out_needs_folds", "--held-out needs folds above 0.")
    if args.held_out.resolve() == args.out.resolve():
        raise Refusal("same_outputs", "--held-out and --out must name different files.")
