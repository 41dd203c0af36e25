"""Run the chosen reducer, within what the user has forced in or out.

To add a reducer:

1. Write its algorithm in a module of its own, on plain arrays.
2. Add a function below that calls it on a `ReductionTask`, and list that in `REDUCERS`.
3. Add its name to the choices of `Settings.reducer`, which the panel and `--set` offer.

`verdicts.py` explains its choices as those of an exact reducer, unless it is given other reasons.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from psobp_engine.roughsets.clauses import johnson, minimal_clauses
from psobp_engine.roughsets.decision import DecisionTable
from psobp_engine.roughsets.findings import Discretised
from psobp_engine.roughsets.genetic import genetic_reducts
from psobp_engine.roughsets.greedy import greedy_reduct
from psobp_engine.roughsets.partitions import Symbols, first_rows
from psobp_engine.roughsets.stable import stable_reduct
from psobp_engine.runtime.arrays import Floats, Ints
from psobp_engine.runtime.control import Control
from psobp_engine.runtime.messages import Refusal
from psobp_engine.settings.settings import Settings

# The stable reducer makes a pass over the rows for each class, so only the commonest are judged.
_MAX_STABLE_CLASSES = 20


@dataclass(frozen=True)
class ReductionTask:
    """What a reducer is given. It knows an attribute by its place among the columns of `codes`."""

    codes: Symbols  # without the attributes that are forced out
    given: list[int]  # the attributes that every reduct must hold
    table: DecisionTable  # for each row's decision, rank and person
    settings: Settings
    rng: np.random.Generator
    control: Control


def _stable(task: ReductionTask) -> list[list[int]]:
    rows = first_rows(task.table.person)  # a person's repeats would pass for evidence
    decision = _decision_as_numbers(task.table, rows)
    return [stable_reduct(task.codes[rows], decision, task.given, task.rng, task.control)]


def _decision_as_numbers(table: DecisionTable, rows: Ints) -> Floats:
    """[row, column]: the rank of an ordered decision, or else an indicator for each class."""
    if table.rank is not None:
        return table.rank[rows, np.newaxis]
    commonest_first = np.argsort(-np.bincount(table.decision), kind="stable")
    classes = commonest_first[:_MAX_STABLE_CLASSES]
    return np.equal(table.decision[rows, np.newaxis], classes).astype(np.float64)


def _johnson(task: ReductionTask) -> list[list[int]]:
    clauses = minimal_clauses(task.codes, task.table.decision, task.control)
    return [johnson(clauses, task.given)]


def _greedy(task: ReductionTask) -> list[list[int]]:
    coverage = task.settings.coverage
    return [greedy_reduct(task.codes, task.table.decision, task.given, coverage, task.control)]


def _genetic(task: ReductionTask) -> list[list[int]]:
    clauses = minimal_clauses(task.codes, task.table.decision, task.control)
    return genetic_reducts(clauses, task.given, task.rng, task.control)


def _keep_all(task: ReductionTask) -> list[list[int]]:
    return [list(range(task.codes.shape[1]))]


# By the name in `Settings.reducer`. Each returns one or more reducts, the best first.
REDUCERS: dict[str, Callable[[ReductionTask], list[list[int]]]] = {
    "stable": _stable,
    "johnson": _johnson,
    "greedy": _greedy,
    "genetic": _genetic,
    "none": _keep_all,
}


def allowed_attributes(table: DecisionTable, settings: Settings) -> list[int]:
    """The attributes that are not forced out. One that the table requires cannot be."""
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
    table = data.table
    allowed = allowed_attributes(table, settings)
    given = [
        place
        for place, at in enumerate(allowed)
        if at in table.required or table.attributes[at].name in settings.force_in
    ]
    task = ReductionTask(
        codes=np.ascontiguousarray(data.codes[:, allowed]),
        given=given,
        table=table,
        settings=settings,
        rng=np.random.default_rng(settings.seed),
        control=control,
    )
    reducts = REDUCERS[settings.reducer](task)
    return [[allowed[place] for place in reduct] for reduct in reducts]


def chosen_reduct(reducts: list[list[int]], settings: Settings) -> list[int]:
    """The one that `reduct_number` counts to from 1, or the last if there are fewer."""
    number = min(settings.reduct_number, len(reducts))
    return reducts[number - 1]
