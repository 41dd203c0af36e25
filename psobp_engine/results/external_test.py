"""A model's test on another table, as a project keeps it."""

from dataclasses import dataclass
from typing import Self

from psobp_engine.model.figures import Validation
from psobp_engine.runtime.messages import Message
from psobp_engine.validation.evaluation import Evaluation
from psobp_engine.validation.groups import Grouping, splittable
from psobp_engine.validation.held_out import HeldOut


@dataclass(frozen=True, eq=False)
class ExternalTest:
    """An `Evaluation` without its table, of which only the columns to split by are kept."""

    table_name: str
    held_out: HeldOut | None
    validation: Validation | None
    groupings: dict[str, Grouping]  # by column
    verdict: Message
    accuracy: tuple[Message, ...]
    warnings: tuple[Message, ...]
    remarks: tuple[Message, ...]
    account: Message
    story: tuple[Message, ...]

    @classmethod
    def of(cls, evaluation: Evaluation) -> Self:
        table = evaluation.cohort.table
        groupings = {}
        if held := evaluation.held_out:
            groupings = {name: Grouping.of(table[name], held) for name in splittable(table)}
        return cls(
            table_name=table.name,
            held_out=evaluation.held_out,
            validation=evaluation.validation,
            groupings=groupings,
            verdict=evaluation.verdict,
            accuracy=tuple(evaluation.accuracy),
            warnings=tuple(evaluation.warnings),
            remarks=tuple(evaluation.remarks),
            account=evaluation.cohort.account,
            story=evaluation.cohort.story,
        )
