"""psobp reduce."""

from argparse import Namespace
from typing import Any

from psobp_engine.cli.inputs import cohort_from, settings_from
from psobp_engine.cli.opening import project_from
from psobp_engine.cli.output import print_json, print_table, progress, tell
from psobp_engine.cli.roles import roles_from
from psobp_engine.cli.syntax import comma_separated
from psobp_engine.cohort.requirements import require_trainable
from psobp_engine.roughsets.analysis import analyse, with_every_measure
from psobp_engine.roughsets.decision import DecisionTable, column_decision, onset_decision
from psobp_engine.roughsets.export import SHEETS
from psobp_engine.roughsets.findings import Analysis, Verdict
from psobp_engine.roughsets.ranking import ranked_attributes
from psobp_engine.runtime.messages import Refusal
from psobp_engine.settings.settings import Settings, require_known_columns
from psobp_engine.storage.project import Project
from psobp_engine.tables.export import save_sheet
from psobp_engine.training.attribute_use import planned_use


def reduce(args: Namespace) -> None:
    project = project_from(args)
    settings = settings_from(args, project)
    require_known_columns(settings, project.table.names)
    table = _decision_table(args, project, settings)
    with progress() as control:
        analysis = analyse(table, settings, control)
        if args.json:
            analysis = with_every_measure(analysis, settings, control)
    for option, make_sheet in SHEETS.items():
        if path := getattr(args, option):
            save_sheet(make_sheet(analysis), path)
    if args.json:
        print_json(_analysis_json(analysis))
    else:
        _print_analysis(analysis, settings)
        if not args.decision:
            print(planned_use(analysis, settings))


def _decision_table(args: Namespace, project: Project, settings: Settings) -> DecisionTable:
    if args.decision:
        attributes = comma_separated(args.attributes)
        return column_decision(project.table, args.decision, attributes, settings.bins)
    roles = roles_from(args, project.roles, project.table)
    if not (roles.onset_age or roles.time or roles.visits):
        raise Refusal(
            "no_decision",
            "Name the decision with --decision, or the onset column with --onset-age.",
        )
    cohort = cohort_from(args, project).under(settings.preset)
    require_trainable(cohort)
    tell(cohort.story)
    return onset_decision(cohort.people, settings.bins)


def _print_analysis(analysis: Analysis, settings: Settings) -> None:
    print(analysis.summary)
    rows = [["attribute", "", "rank", "reason"]]
    for position, rank in ranked_attributes(analysis, settings):
        verdict = analysis.verdicts[position]
        fate = "kept" if verdict.kept else "dropped"
        rows.append([verdict.name, fate, str(rank or ""), str(verdict.reason)])
    print_table(rows)


def _analysis_json(analysis: Analysis) -> dict[str, Any]:
    verdicts = analysis.verdicts
    cut_points = {
        verdict.name: cuts.points
        for verdict, cuts in zip(verdicts, analysis.data.cuts, strict=True)
        if cuts
    }
    return {
        "reduct": analysis.names(analysis.reduct),
        "reducts": [analysis.names(reduct) for reduct in analysis.reducts],
        "core": [verdict.name for verdict in verdicts if verdict.core],
        "dependency": analysis.dependency,
        "reduct_dependency": analysis.growth[-1],
        "attributes": [_verdict_json(verdict) for verdict in verdicts],
        "cuts": cut_points,
        "rules": len(analysis.rules),
        "summary": str(analysis.summary),
    }


def _verdict_json(verdict: Verdict) -> dict[str, Any]:
    return {
        "name": verdict.name,
        "kept": verdict.kept,
        "reason": str(verdict.reason),
        "core": verdict.core,
        "significance": verdict.significance,
        "survival": verdict.survival,
    }
