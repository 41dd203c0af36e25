"""psobp hidden, tune and compare."""

from argparse import Namespace
from typing import Any

from psobp_engine.cli.inputs import cohort_from, settings_from
from psobp_engine.cli.opening import project_from
from psobp_engine.cli.output import print_json, print_table, progress, tell
from psobp_engine.cohort.cohort import Cohort
from psobp_engine.experiments import comparison, hidden_nodes, tuning
from psobp_engine.results.searches import HiddenSearch, Tuning
from psobp_engine.settings.parameters import differences
from psobp_engine.settings.settings import Settings
from psobp_engine.storage.settings_file import save_settings
from psobp_engine.tables.export import Sheet, save_sheets


def hidden(args: Namespace) -> None:
    cohort, settings = _cohort_and_settings(args)
    with progress() as control:
        result = hidden_nodes.search_hidden(cohort, settings, control)
    _report_best_settings(args, settings, result)


def tune(args: Namespace) -> None:
    cohort, settings = _cohort_and_settings(args)
    with progress() as control:
        result = tuning.tune(cohort, settings, args.seconds, control)
    _report_best_settings(args, settings, result)


def compare(args: Namespace) -> None:
    cohort, settings = _cohort_and_settings(args)
    with progress() as control:
        result = comparison.compare(cohort, settings, args.seeds, control)
    verdict = str(result.verdict)
    json_fields = {"metric": str(result.error_name), "verdict": verdict}
    _report(args, result.sheets(), json_fields, conclusion=verdict)


def _cohort_and_settings(args: Namespace) -> tuple[Cohort, Settings]:
    project = project_from(args)
    settings = settings_from(args, project)
    cohort = cohort_from(args, project).under(settings.preset)
    tell(cohort.story)
    return cohort, settings


def _report_best_settings(args: Namespace, start: Settings, result: HiddenSearch | Tuning) -> None:
    best = result.best
    if args.save_settings:
        save_settings(best, args.save_settings)
    confirmation = result.confirmation
    json_fields = {
        "best": best.model_dump(mode="json"),
        "confirmed": dict(confirmation.error),
        "unchanged": confirmation.error.value if best == start else confirmation.unchanged_error,
        "gain_beyond_chance": confirmation.is_a_gain,
    }
    changes = ", ".join(f"{name}={getattr(best, name)}" for name in differences(best, start))
    conclusion = f"Best: {changes or 'the settings as they were'}. {confirmation.sentence}"
    _report(args, result.sheets(), json_fields, conclusion)


def _report(
    args: Namespace, sheets: dict[str, Sheet], json_fields: dict[str, Any], conclusion: str
) -> None:
    """--out gets every sheet. Only the first, which sums up the others, is printed."""
    if args.out:
        save_sheets(sheets, args.out)
    title, summary = next(iter(sheets.items()))
    if args.json:
        records = [dict(zip(summary.names, row, strict=True)) for row in summary.typed_rows()]
        print_json(json_fields | {title: records})
    else:
        print_table([summary.names, *summary.rows(lambda text, _: text)])
        print(conclusion)
