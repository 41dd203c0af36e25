"""A model's test on another table, and what must be said with its figures."""

from dataclasses import dataclass

from psobp_engine.cohort.cohort import Cohort
from psobp_engine.model import wording
from psobp_engine.model.attribute import Attribute
from psobp_engine.model.figures import Validation
from psobp_engine.runtime.messages import Message
from psobp_engine.validation.held_out import HeldOut


@dataclass(frozen=True)
class Filling:
    """An attribute that some tested rows lack, so that its typical value stood in."""

    attribute: Attribute
    rows: int


@dataclass(frozen=True)
class Overlap:
    """The rows whose people were in training. They are not tested."""

    rows: int
    may_be_more: bool  # the training table was edited after the training
    is_possible: bool = True


# A published equation has no training table that the clinic's people could be in.
NO_TRAINING_TABLE = Overlap(rows=0, may_be_more=False, is_possible=False)


@dataclass(frozen=True)
class Evaluation:
    cohort: Cohort
    held_out: HeldOut | None  # None, like the validation, if too few rows are new to the model
    validation: Validation | None
    overlap: Overlap | None  # None: the training table is not at hand
    filled: tuple[Filling, ...]

    @property
    def verdict(self) -> Message:
        if self.validation:
            return wording.verdict(self.validation)
        trained = self.overlap.rows if self.overlap else 0
        if not len(self.cohort.people):
            return Message(
                "all_in_training",
                "All {n:,} usable rows were in training, so this table cannot test the model.",
                n=trained,
            )
        return Message(
            "most_in_training",
            "{n:,} rows were in training, and the other {rest:,} are too few to test the model.",
            n=trained,
            rest=len(self.cohort.people),
        )

    @property
    def accuracy(self) -> list[Message]:
        """It speaks of held-out people, so it is said only of rows that are known to be."""
        if self.validation and self.overlap and not self.overlap.may_be_more:
            return [wording.accuracy(self.validation)]
        return []

    @property
    def warnings(self) -> list[Message]:
        """What makes the figures mean less than they seem to."""
        if not self.validation:
            return []
        return [*self._overlap_warnings(), *self._emptiness_warnings()]

    @property
    def remarks(self) -> list[Message]:
        """How many rows were in training, and how much was filled in."""
        if not self.validation:
            return []
        remarks = []
        if self.overlap and self.overlap.rows:
            remarks.append(
                Message(
                    "some_in_training",
                    "The figures leave out {n:,} {n:row|rows} of people who were in training.",
                    n=self.overlap.rows,
                )
            )
        elif self.overlap and self.overlap.is_possible:
            remarks.append(Message("none_in_training", "No row is in the training table."))
        return [*remarks, *self._filling_remarks()]

    def _overlap_warnings(self) -> list[Message]:
        if self.overlap is None:
            unknown = Message(
                "overlap_unknown",
                "Without the training table, it is not known whether these people were in "
                "training. If they were, the figures flatter the model.",
            )
            return [unknown]
        if self.overlap.may_be_more:
            changed = Message(
                "overlap_uncertain",
                "The training table has changed since this model was trained, so rows deleted "
                "from it cannot be recognised.",
            )
            return [changed]
        return []

    def _emptiness_warnings(self) -> list[Message]:
        return [
            Message(
                "wholly_filled",
                "No tested row has {column}. Everyone was given {value}, so this tests the model "
                "without it.",
                column=filling.attribute.title,
                value=filling.attribute.typical_text,
            )
            for filling in self.filled
            if filling.rows == len(self.cohort.people)
        ]

    def _filling_remarks(self) -> list[Message]:
        if not self.filled:
            return [Message("none_filled", "No value was filled in.")]
        parts = [
            Message(
                "filled_part",
                "{column} in {n:,} {n:row|rows} ({share:.1%})",
                column=filling.attribute.title,
                n=filling.rows,
                share=filling.rows / len(self.cohort.people),
            )
            for filling in self.filled
        ]
        return [Message("filled", "Filled in with typical values: {parts}.", parts=parts)]
