"""The options that name the columns of visits, set the onset rule, and restrict the cohort."""

from argparse import Namespace

from psobp_engine.cli.syntax import assignments, comma_separated
from psobp_engine.cohort.restriction import typed_restriction
from psobp_engine.cohort.roles import Roles
from psobp_engine.cohort.visit_roles import SIGN_ROLES, VISIT_ROLES, Sign, VisitRoles
from psobp_engine.cohort.visits.known import age_column_of
from psobp_engine.cohort.visits.proposal import propose_visit_roles
from psobp_engine.runtime.messages import Refusal
from psobp_engine.tables.column import Column
from psobp_engine.tables.meaning import Meaning
from psobp_engine.tables.table import Table
from psobp_engine.tables.values.levels import level_key
from psobp_engine.tables.values.vocabulary import propose_meaning

_VISIT_OPTIONS = (*VISIT_ROLES, *SIGN_ROLES, "thresholds", "confirm")
_ROW_OPTIONS = ("event", "last_age", "last_healthy", "visit_gap")


def names_visits(args: Namespace) -> bool:
    return any(getattr(args, option, None) for option in _VISIT_OPTIONS)


def refuse_visit_options(args: Namespace) -> None:
    for option in _VISIT_OPTIONS:
        if getattr(args, option, None):
            raise Refusal(
                "visit_option",
                "--{option} is for visits, which take neither --onset-age nor --time.",
                option=option.replace("_", "-"),
            )


def visit_roles_from(args: Namespace, roles: Roles, table: Table) -> Roles:
    """Options come first, then saved roles, and then what the table suggests."""
    for option in _ROW_OPTIONS:
        if getattr(args, option, None):
            raise Refusal(
                "row_option",
                "--{option} is not for visits. Give --onset-age or --time with it.",
                option=option.replace("_", "-"),
            )
    if roles.visits is None:
        proposed = propose_visit_roles(table, args.person or roles.person)
        roles = proposed.but(used=roles.used, unused=roles.unused, only=roles.only)
    for role in ("person", "exam_age", *VISIT_ROLES):
        if name := getattr(args, role):
            roles = roles.assigned(table[name].name, role)
    if args.exam_age and not args.birth:
        roles = roles.with_column("birth", None)
    visits = roles.visits or VisitRoles()
    for role in SIGN_ROLES:
        visits = _with_signs(visits, role, getattr(args, role), table)
    if args.thresholds:
        visits = visits.but(rule=visits.rule.with_typed_thresholds(args.thresholds))
    if args.confirm:
        visits = visits.but(rule=visits.rule.but(confirmed=True))
    return roles.but(visits=visits)


def with_restrictions(args: Namespace, roles: Roles, table: Table) -> Roles:
    only = [
        typed_restriction(_restricted_column(name, roles, table), text)
        for name, text in assignments("--only", args.only)
    ]
    return roles.but(only=(*roles.only, *only))


def _restricted_column(name: str, roles: Roles, table: Table) -> Column:
    """For visits, a name such as "age" stands for the age that dates give."""
    if roles.visits and not table.find(name) and propose_meaning(name) is Meaning.AGE:
        return age_column_of(table, roles, roles.visits)
    return table[name]


def _with_signs(visits: VisitRoles, role: str, options: list[str], table: Table) -> VisitRoles:
    """Those given take the place of those proposed. An empty one leaves none."""
    if options:
        visits = visits.with_column(role, None)
    for option in filter(None, options):
        visits = visits.with_sign(role, _sign(option, table))
    return visits


def _sign(option: str, table: Table) -> Sign:
    """From `COL`, `COL=VALUE` or `COL=VALUE,VALUE`."""
    if "=" not in option or table.find(option):  # a header may hold an equals sign
        return Sign(column=table[option].name)
    name, _, stated = option.rpartition("=")
    column = table[name.strip()]
    present = {level_key(text) for text in column.cells.compact().texts.tolist()}
    values = [stated.strip()] if level_key(stated) in present else comma_separated(stated)
    if not values or any(level_key(value) not in present for value in values):
        raise Refusal(
            "no_such_sign", "{column} never holds “{value}”.", column=column.name, value=stated
        )
    return Sign(column=column.name, values=tuple(values))
