"""psobp hidden, tune and compare."""

from argparse import Namespace
from typing import Any

from psobp_engine.cli.inputs import cohort_from, project_from, settings_from
from psobp_engine.cli.output import print_json, print_table, progress, tell
from psobp_engine.cohort.cohort import Cohort
from psobp_engine.experiments import comparison, hidden_nodes, tuning
from psobp_engine.model.wording import error_name
from psobp_engine.settings.parameters import differences, save_settings
from psobp_engine.settings.settings import Settings
from psobp_engine.tables.export import Sheet, save_sheets


def hidden(args: Namespace) -> None:
    cohort, settings = _inputs(args)
    with progress() as control:
        result = hidden_nodes.search_hidden(cohort, settings, control)
    _report_choice(args, settings, result)


def tune(args: Namespace) -> None:
    cohort, settings = _inputs(args)
    with progress() as control:
        result = tuning.tune(cohort, settings, args.seconds, control)
    _report_choice(args, settings, result)


def compare(args: Namespace) -> None:
    cohort, settings = _inputs(args)
    with progress() as control:
        result = comparison.compare(cohort, settings, args.seeds, control)
    about = {"metric": str(error_name(cohort.roles.study)), "verdict": str(result.verdict)}
    _report(args, result.sheets(), about, about["verdict"])


def _inputs(args: Namespace) -> tuple[Cohort, Settings]:
    project = project_from(args)
    settings, cohort = settings_from(args, project), cohort_from(args, project)
    tell(cohort.story)
    return cohort, settings


def _report_choice(
    args: Namespace, start: Settings, result: hidden_nodes.HiddenSearch | tuning.Tuning
) -> None:
    if args.save_settings:
        save_settings(result.best, args.save_settings)
    changes = ", ".join(
        f"{name}={getattr(result.best, name)}" for name in differences(result.best, start)
    )
    about = {
        "best": result.best.model_dump(mode="json"),
        "confirmed": dict(result.confirmation.error),
    }
    _report(
        args,
        result.sheets(),
        about,
        f"Best: {changes or 'the settings as they were'}. {result.confirmation.sentence}",
    )


def _report(
    args: Namespace, sheets: dict[str, Sheet], about: dict[str, Any], sentence: str
) -> None:
    if args.out:
        save_sheets(sheets, args.out)
    name, main = next(iter(sheets.items()))
    if args.json:
        print_json(
            about | {name: [dict(zip(main.names, row, strict=True)) for row in main.typed_rows()]}
        )
    else:
        print_table([main.names, *main.rows(lambda text, _: text)])
        print(sentence)
