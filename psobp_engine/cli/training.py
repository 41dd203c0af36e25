"""psobp train, evaluate and settings."""

from argparse import Namespace
from typing import Any

from psobp_engine.cli.inputs import cohort_from, project_from, settings_from
from psobp_engine.cli.output import print_json, print_table, progress, tell
from psobp_engine.cohort.cohort import Cohort, require_trainable
from psobp_engine.model import wording
from psobp_engine.model.model import Model, Validation
from psobp_engine.runtime.messages import Refusal
from psobp_engine.settings.parameters import PARAMETERS
from psobp_engine.settings.settings import PRESETS
from psobp_engine.storage.model_file import load_model, model_id, save_model
from psobp_engine.tables.table import Table
from psobp_engine.training import pipeline
from psobp_engine.validation import external
from psobp_engine.validation.groups import splittable, summarise_by
from psobp_engine.validation.held_out import HeldOut


def train(args: Namespace) -> None:
    project = project_from(args)
    chosen, cohort = settings_from(args, project), cohort_from(args, project)
    _check_split(args, project.table)
    require_trainable(cohort)
    tell(cohort.story)
    with progress() as control:
        run = pipeline.train(cohort, chosen, control)
    model = run.model.but(condition=args.condition, population_note=args.population)
    save_model(model, args.out)
    tell([*wording.warnings(model), f"Saved model {model_id(model)} as {args.out}"])
    extra = {
        "reduct": run.reduct,
        "left_out": {name: str(why) for name, why in cohort.left_out.items()},
    }
    _report(args, model, cohort, model.validation, run.held_out, extra)


def evaluate(args: Namespace) -> None:
    model, table = load_model(args.model), project_from(args).table
    _check_split(args, table)
    result = external.evaluate(model, table)
    tell([*result.cohort.story, *[wording.INVENTED] * model.invented])
    headline = {
        metric: figure["model"].value for metric, figure in result.validation.figures.items()
    }
    _report(args, model, result.cohort, result.validation, result.held_out, headline)


def settings(_: Namespace) -> None:
    rows: list[tuple[object, ...]] = [("name", *PRESETS, "allowed", "meaning")]
    for name, parameter in PARAMETERS.items():
        values = [
            "auto" if (value := getattr(preset, name)) is None else value
            for preset in PRESETS.values()
        ]
        rows.append((name, *values, parameter.allowed, parameter.help))
    rows += [
        (name, "", "", "column names", "Attributes that the reduct must hold, or not.")
        for name in ("force_in", "force_out")
    ]
    print_table([*rows, ("cuts.COL", "", "", "numbers", "Manual cuts for one column.")])


def _check_split(args: Namespace, table: Table) -> None:
    if args.by and table[args.by].name not in splittable(table):
        raise Refusal(
            "cannot_split",
            "--by takes a category with a few levels: {names}.",
            names=splittable(table),
        )


def _report(
    args: Namespace,
    model: Model,
    cohort: Cohort,
    validation: Validation | None,
    held_out: HeldOut | None,
    extra: dict[str, Any],
) -> None:
    groups = summarise_by(held_out, cohort.table[args.by]) if args.by and held_out else {}
    if args.json:
        excluded = [
            {
                "reason": str(e.reason),
                "count": len(e.rows),
                "rows": cohort.table.source_rows[e.rows[: len(e.rows) * e.impossible]].tolist(),
            }
            for e in cohort.exclusions
        ]
        about = {
            "model_id": model_id(model),
            "study": model.study,
            "invented": model.invented,
            "attributes": model.names,
        }
        rows = {"rows": len(cohort.table), "rows_used": len(cohort.people), "excluded": excluded}
        results = {
            "validation": validation and _as_json(validation),
            "groups": {k: _as_json(v) for k, v in groups.items()},
        }
        print_json(about | rows | extra | results)
        return
    print(f"Attributes: {', '.join(model.names)}")
    if validation:
        print(wording.verdict(validation), wording.accuracy(validation))
    for title, each in (
        {"All": validation} | {f"{args.by} = {k}": v for k, v in groups.items()}
    ).items():
        if each:
            print()
            heads = (f"{title}, {each.rows:,} rows (95% intervals)", *wording.CONTENDERS.values())
            print_table([heads, *wording.figure_rows(each, model.study)])


def _as_json(validation: Validation) -> dict[str, Any]:
    figures = validation.figures
    return {
        "verdict": str(wording.verdict(validation)),
        "has_skill": validation.has_skill,
        **{metric: figure["model"].value for metric, figure in figures.items()},
        "intervals": {
            metric: (figure["model"].low, figure["model"].high)
            for metric, figure in figures.items()
        },
        "baselines": {
            name: {metric: dict(figure[name]) for metric, figure in figures.items()}
            for name in ("linear", "none")
        },
        **validation.model_dump(exclude={"figures"}),
    }
