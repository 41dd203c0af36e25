"""The rows and attributes that take part, with an account of all that do not."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from psobp_engine.cohort.doubts import Doubt
from psobp_engine.cohort.exclusions import Exclusion
from psobp_engine.cohort.people import People
from psobp_engine.cohort.roles import Roles
from psobp_engine.cohort.visit_record import VisitRecord
from psobp_engine.runtime.messages import Message
from psobp_engine.settings.settings import Preset
from psobp_engine.tables.table import LISTED_ROWS, Table


@dataclass(frozen=True)
class Cohort:
    table: Table
    roles: Roles
    people: People
    exclusions: tuple[Exclusion, ...]
    left_out: Mapping[str, Message]  # columns that are not attributes, and why
    notices: tuple[Message, ...]
    visits: VisitRecord | None = None  # if that is what the table holds
    doubts: tuple[Doubt, ...] = ()
    for_paper: Cohort | None = None  # if the Paper preset has attributes that this one lacks

    def under(self, preset: Preset) -> Cohort:
        if preset == "paper" and self.for_paper:
            return self.for_paper
        return self

    @cached_property
    def counted(self) -> People:
        """The rows for counting onsets and years. Of a person's visits, that is the first."""
        if self.visits is None:
            return self.people.without_repeats()
        return self.people.take(np.diff(self.people.person, prepend=-1) > 0)

    @property
    def account(self) -> Message:
        """One line that accounts for every row."""
        used = Message("used", "{n:,} used", n=len(self.people))
        parts = [used, *(exclusion.count for exclusion in self.exclusions)]
        return Message("account", "{n:,} {n:row|rows}: {parts}", n=len(self.table), parts=parts)

    @cached_property
    def totals(self) -> Message:
        """The figures by which a wrong reading of the outcome is seen at once."""
        onsets = self.counted.outcome.onsets
        return self.people.study.totals(onsets, self.person_years, self.median_wait)

    @property
    def person_years(self) -> float:
        """From the start to the finding of the onset, or else to when last seen."""
        return float(self.counted.outcome.wait.sum())

    @property
    def median_wait(self) -> float:
        return float(np.median(self.counted.outcome.wait)) if len(self.people) else 0.0

    @property
    def story(self) -> tuple[Message, ...]:
        """The account, then the impossible rows, the columns left out and all other notices."""
        impossible = [self._listed(each) for each in self.exclusions if each.impossible]
        columns = [
            Message(
                "column_left_out", "{name} is not an attribute: {reason}.", name=name, reason=reason
            )
            for name, reason in self.left_out.items()
        ]
        counts = [self.account, self.totals]
        if self.visits:
            counts.insert(0, self.visits.flow.sentence)
        return (*counts, *self.table.notes, *impossible, *columns, *self.notices)

    @cached_property
    def fingerprint(self) -> str:
        """Changes whenever anything that training reads does. Projects save it with each run."""
        people = self.people
        outcome = people.outcome
        digest = hashlib.sha256(people.study.name.encode())
        for setup in people.attributes:
            described = setup.model_dump_json(include={"name", "label", "unit", "levels"})
            digest.update(described.encode())
        outcomes = [outcome.start, outcome.end, outcome.seen]
        if outcome.between_visits.any():
            outcomes.append(outcome.last_healthy)
        for array in (*people.values.T, *outcomes, people.person, people.rows):
            digest.update(np.ascontiguousarray(array, np.float64).data)
        digest.update(np.array(self.roles.horizons, np.float64).data)
        return digest.hexdigest()

    def _listed(self, exclusion: Exclusion) -> Message:
        return Message(
            "impossible_rows",
            "Not used, with {reason}: {n:row|rows} {rows}.",
            reason=exclusion.reason,
            n=len(exclusion.rows),
            rows=self.table.source_rows[exclusion.rows[:LISTED_ROWS]].tolist(),
        )
