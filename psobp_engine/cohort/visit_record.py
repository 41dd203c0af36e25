"""What the onset rule made of a table of visits: the flow of people, and each one's course."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from psobp_engine.cohort.visit_roles import OnsetRule
from psobp_engine.runtime.arrays import Flags, Floats, Ints
from psobp_engine.runtime.messages import Message


class FlowStep(NamedTuple):
    title: Message
    people: int
    is_left_out: bool


@dataclass(frozen=True)
class Flow:
    """Every person is included, or left out for one reason."""

    visits: int
    people: int
    uninformative: int
    had_it_at_first: int
    seen_once: int
    restricted: int
    included: int
    onsets: int

    @property
    def sentence(self) -> Message:
        if self.restricted:
            return Message(
                "visit_flow",
                "{visits:,} visits of {people:,} people. Within your restriction, {included:,} "
                "{included:was|were} healthy and came back; {onsets:,} had the onset.",
                visits=self.visits,
                people=self.people,
                included=self.included,
                onsets=self.onsets,
            )
        return Message(
            "visit_flow",
            "{visits:,} {visits:visit|visits} of {people:,} {people:person|people}. {included:,} "
            "{included:was|were} healthy at the first visit and came back; {onsets:,} had the "
            "onset.",
            visits=self.visits,
            people=self.people,
            included=self.included,
            onsets=self.onsets,
        )

    @property
    def steps(self) -> list[FlowStep]:
        """Without the reasons that left nobody out."""
        reasons = (
            (Message("flow_unusable", "No usable visit"), self.uninformative),
            (Message("flow_prevalent", "Had it at the first visit"), self.had_it_at_first),
            (Message("flow_once", "Not followed after a healthy visit"), self.seen_once),
            (Message("flow_restricted", "Outside your restriction"), self.restricted),
        )
        return [
            FlowStep(Message("flow_people", "People"), self.people, is_left_out=False),
            *(FlowStep(title, people, is_left_out=True) for title, people in reasons if people),
            FlowStep(Message("flow_included", "Included"), self.included, is_left_out=False),
            FlowStep(Message("flow_onsets", "New onsets"), self.onsets, is_left_out=False),
        ]


@dataclass(frozen=True)
class Timeline:
    """One person's visits in order. The marks are places among them, where there is one."""

    rows: Ints  # in the table
    ages: Floats
    systolic: Floats  # mmHg
    diastolic: Floats
    signed: Flags  # a diagnosis or treatment
    exam: int | None  # None for someone who is not in the cohort
    last_healthy: int | None
    found: int | None


@dataclass(frozen=True)
class VisitRecord:
    flow: Flow
    rule: OnsetRule
    patient_column: str  # of the cohort's table: first-time or returning
    person_of_row: Ints  # -1 for a row that is no usable visit

    # For each visit, in order of person and then of time:
    rows: Ints
    person: Ints
    age: Floats
    systolic: Floats
    diastolic: Floats
    signed: Flags

    # For each person, a place among the visits; one outside them where there is none:
    exam: Ints
    last_healthy: Ints
    found: Ints

    def timeline(self, row: int) -> Timeline | None:
        """That of the person in this row of the table, unless the row is no usable visit."""
        person = self.person_of_row[row]
        if person < 0:
            return None
        first, after_last = np.searchsorted(self.person, (person, person + 1)).tolist()
        own = slice(first, after_last)

        def mark(of_each: Ints) -> int | None:
            place = int(of_each[person])
            return place - first if first <= place < after_last else None

        return Timeline(
            rows=self.rows[own],
            ages=self.age[own],
            systolic=self.systolic[own],
            diastolic=self.diastolic[own],
            signed=self.signed[own],
            exam=mark(self.exam),
            last_healthy=mark(self.last_healthy),
            found=mark(self.found),
        )
