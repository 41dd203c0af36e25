"""Run the chosen reducer, within what the user has forced in or out."""

import numpy as np

from psobp_engine.roughsets.clauses import johnson, minimal_clauses
from psobp_engine.roughsets.decision import DecisionTable
from psobp_engine.roughsets.discretise import Discretised
from psobp_engine.roughsets.genetic import genetic_reducts
from psobp_engine.roughsets.greedy import greedy_reduct
from psobp_engine.roughsets.stable import stable_reduct
from psobp_engine.runtime.control import Control
from psobp_engine.runtime.messages import Refusal
from psobp_engine.settings.settings import Settings


def allowed_attributes(table: DecisionTable, settings: Settings) -> list[int]:
    allowed = [
        at
        for at, attribute in enumerate(table.attributes)
        if attribute.name not in settings.force_out or at in table.required
    ]
    if not allowed:
        raise Refusal("all_forced_out", "Every attribute is forced out. Let at least one back in.")
    return allowed


def find_reducts(data: Discretised, settings: Settings, control: Control) -> list[list[int]]:
    """One or more reducts, each in the order in which its attributes were added."""
    table, rng = data.table, np.random.default_rng(settings.seed)
    allowed = allowed_attributes(table, settings)
    given = [
        place
        for place, at in enumerate(allowed)
        if at in table.required or table.attributes[at].name in settings.force_in
    ]
    codes, decision = np.ascontiguousarray(data.codes[:, allowed]), table.decision
    match settings.reducer:
        case "stable":
            rows = np.unique(table.person, return_index=True)[1]  # repeats would pass for evidence
            if table.rank is None:
                classes = np.argsort(-np.bincount(decision), kind="stable")[:20]
                target = (decision[rows, None] == classes).astype(np.float64)
            else:
                target = table.rank[rows, None]
            found = [stable_reduct(codes[rows], target, given, rng, control)]
        case "johnson":
            found = [johnson(minimal_clauses(codes, decision, control), given)]
        case "greedy":
            found = [greedy_reduct(codes, decision, given, settings.coverage, control)]
        case "genetic":
            found = genetic_reducts(minimal_clauses(codes, decision, control), given, rng, control)
        case "none":
            found = [list(range(len(allowed)))]
    return [[allowed[place] for place in reduct] for reduct in found]


def chosen_reduct(reducts: list[list[int]], settings: Settings) -> list[int]:
    return reducts[min(settings.reduct_number, len(reducts)) - 1]
