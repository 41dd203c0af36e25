"""psobp reduce."""

from argparse import Namespace

from psobp_engine.cli.inputs import cohort_from, names_in, project_from, settings_from
from psobp_engine.cli.output import print_json, print_table, progress, tell
from psobp_engine.cohort.cohort import require_trainable
from psobp_engine.roughsets.analysis import analyse
from psobp_engine.roughsets.decision import column_decision, onset_decision
from psobp_engine.roughsets.export import SHEETS
from psobp_engine.runtime.messages import Refusal
from psobp_engine.settings.settings import require_known_columns
from psobp_engine.tables.export import save_sheet


def reduce(args: Namespace) -> None:
    project = project_from(args)
    settings = settings_from(args, project)
    require_known_columns(settings, project.table.names)
    if args.decision:
        table = column_decision(
            project.table, args.decision, names_in(args.attributes), settings.bins
        )
    elif args.onset_age or project.roles.onset_age:
        cohort = cohort_from(args, project)
        require_trainable(cohort)
        tell(cohort.story)
        table = onset_decision(cohort.people, settings.bins)
    else:
        raise Refusal(
            "no_decision",
            "Name the decision with --decision, or the onset column with --onset-age.",
        )
    with progress() as control:
        analysis = analyse(table, settings, control)
    for part, sheet in SHEETS.items():
        if path := getattr(args, part):
            save_sheet(sheet(analysis), path)
    verdicts = analysis.verdicts
    if args.json:
        print_json(
            {
                "reduct": analysis.names(analysis.reduct),
                "reducts": [analysis.names(reduct) for reduct in analysis.reducts],
                "core": [verdict.name for verdict in verdicts if verdict.core],
                "dependency": analysis.dependency,
                "reduct_dependency": analysis.growth[-1],
                "attributes": [
                    vars(verdict) | {"reason": str(verdict.reason)} for verdict in verdicts
                ],
                "cuts": {
                    v.name: c.points for v, c in zip(verdicts, analysis.data.cuts, strict=True) if c
                },
                "rules": len(analysis.rules),
                "summary": str(analysis.summary),
            }
        )
        return
    print(analysis.summary)
    rows = [
        (
            v.name,
            "kept" if v.kept else "dropped",
            "" if v.survival is None else f"{v.survival:.0%}",
            v.reason,
        )
        for v in verdicts
    ]
    print_table([("attribute", "", "survival", "reason"), *rows])
