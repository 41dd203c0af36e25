"""psobp cohort."""

from argparse import Namespace
from dataclasses import asdict

from psobp_engine.cli.inputs import cohort_from
from psobp_engine.cli.opening import project_from
from psobp_engine.cli.output import print_json, print_table, tell
from psobp_engine.cohort.visits.sheet import cohort_sheet
from psobp_engine.runtime.messages import Refusal
from psobp_engine.tables.export import save_sheet


def cohort(args: Namespace) -> None:
    found = cohort_from(args, project_from(args, for_visits=True))
    if found.visits is None:
        raise Refusal("not_visits", "This table has a row for each person already.")
    tell(found.story)
    if args.out:
        save_sheet(cohort_sheet(found), args.out)
    flow = found.visits.flow
    if args.json:
        print_json(
            {
                **asdict(flow),
                "person_years": round(found.person_years, 2),
                "roles": found.roles.role_by_column,
                "notes": [str(message) for message in found.story],
            }
        )
    else:
        print_table([(step.title, f"{step.people:,}") for step in flow.steps])
