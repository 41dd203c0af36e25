"""From options and a project to its settings and its cohort."""

from argparse import Namespace

from psobp_engine.cli.roles import roles_from
from psobp_engine.cli.syntax import assignments, comma_separated
from psobp_engine.cohort.building import build_cohort
from psobp_engine.cohort.cohort import Cohort
from psobp_engine.cohort.persons import with_evident_person
from psobp_engine.runtime.messages import Refusal
from psobp_engine.settings.parameters import changed
from psobp_engine.settings.settings import PRESETS, Settings
from psobp_engine.storage.project import Project
from psobp_engine.storage.settings_file import load_settings


def settings_from(args: Namespace, project: Project) -> Settings:
    """A settings file, else a preset, else the project's own; then --set and --seed."""
    changes = dict(assignments("--set", args.set))
    if args.seed:
        changes["seed"] = args.seed
    if args.settings:
        start = load_settings(args.settings)
    elif args.preset:
        start = PRESETS[args.preset]
    else:
        start = project.settings
    return changed(start, changes)


def cohort_from(args: Namespace, project: Project) -> Cohort:
    """The cohort under the project's roles, with those that options name in their place."""
    table = project.table
    roles = roles_from(args, project.roles, table)
    if not (roles.onset_age or roles.time or roles.visits):
        raise Refusal(
            "no_onset_option",
            "Name the onset column with --onset-age, or the length of follow-up with --time. "
            "For visits, name --person, --visit-date and --systolic. The columns are: {names}.",
            names=table.names,
        )
    used = tuple(table[name].name for name in comma_separated(args.attributes))
    if used:
        unused = tuple(name for name in table.names if name not in used)
        roles = roles.but(used=used, unused=unused)
    return build_cohort(table, with_evident_person(table, roles))
