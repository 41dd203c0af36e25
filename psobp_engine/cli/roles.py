"""The options that name the outcome's columns, and say how to read them."""

from argparse import Namespace

from psobp_engine.cli.syntax import comma_separated
from psobp_engine.cli.visit_roles import (
    names_visits,
    refuse_visit_options,
    visit_roles_from,
    with_restrictions,
)
from psobp_engine.cohort.events import BLANK, event_values
from psobp_engine.cohort.horizons import typed_horizons
from psobp_engine.cohort.onset_dating import typed_visit_gap
from psobp_engine.cohort.proposal import find_last_healthy_column
from psobp_engine.cohort.roles import OUTCOME_ROLES, EventCoding, Roles
from psobp_engine.cohort.study import FOLLOW_UP
from psobp_engine.cohort.visits.proposal import holds_visits
from psobp_engine.runtime.messages import Refusal
from psobp_engine.tables.table import Table
from psobp_engine.tables.values.levels import level_key


def roles_from(args: Namespace, roles: Roles, table: Table) -> Roles:
    """`roles`, with those that options name in their place."""
    if args.onset_age and args.time:
        raise Refusal("age_and_time", "Give either --onset-age or --time, not both.")
    if args.person and args.one_row_each:
        raise Refusal("person_and_one_row", "Give either --person or --one-row-each, not both.")
    if _are_visits(args, roles, table):
        roles = visit_roles_from(args, roles, table)
    else:
        refuse_visit_options(args)
        roles = _row_roles_from(args, roles, table)
    if getattr(args, "horizons", None):
        roles = roles.but(horizons=typed_horizons(args.horizons))
    return with_restrictions(args, roles, table)


def _are_visits(args: Namespace, roles: Roles, table: Table) -> bool:
    if args.onset_age or args.time:
        return False
    if roles.visits or names_visits(args) or args.command == "cohort":
        return True
    return not (roles.onset_age or roles.time) and (bool(args.person) or holds_visits(table))


def _row_roles_from(args: Namespace, roles: Roles, table: Table) -> Roles:
    for role in OUTCOME_ROLES:
        if role != "event" and getattr(args, role):
            roles = roles.with_column(role, getattr(args, role))
    if args.one_row_each:
        roles = roles.but(person=None, one_row_each=True)
    if args.event:
        roles = _with_event(roles, table, args.event)
    if args.visit_gap is not None:
        roles = roles.but(visit_gap=typed_visit_gap(args.visit_gap))
    names_a_follow_up = args.exam_age or args.exam_date or args.time
    if names_a_follow_up and not roles.last_healthy and roles.visit_gap != 0:
        roles = _with_evident_last_healthy(roles, table)
    if args.visit_gap is not None and roles.study is not FOLLOW_UP:
        raise Refusal("no_visits", "--visit-gap is for a follow-up table. Give --exam-age too.")
    return roles


def _with_event(roles: Roles, table: Table, option: str) -> Roles:
    """From `COL`, `COL=VALUE`, `COL=VALUE,VALUE`, or `COL=` for a blank."""
    if "=" not in option or table.find(option):  # a header may hold an equals sign
        return roles.with_column("event", option)
    name, _, stated = option.rpartition("=")
    name = name.strip()
    values = {level_key(value) for value in event_values(table[name]).values}
    onset = [stated.strip()] if level_key(stated) in values else comma_separated(stated)
    coding = EventCoding(onset=tuple(onset or [BLANK]))
    return roles.with_column("event", name).but(event_coding=coding)


def _with_evident_last_healthy(roles: Roles, table: Table) -> Roles:
    column = find_last_healthy_column(table)
    return roles.but(last_healthy=column.name) if column else roles
