"""One thing that a model asks about a patient."""

from typing import Self

from pydantic import model_validator

from psobp_engine.cohort.pooling import POOL, pool_position
from psobp_engine.runtime.frozen import Frozen
from psobp_engine.runtime.messages import Message
from psobp_engine.tables.cells import as_text, fold
from psobp_engine.tables.choices import label_of
from psobp_engine.tables.meaning import Meaning
from psobp_engine.tables.setup import ColumnSetup, Fault, Kind, Spelling
from psobp_engine.tables.values.level_words import common_title
from psobp_engine.tables.values.numbers import read_number
from psobp_engine.tables.values.quantities import measure_of, proven_unit
from psobp_engine.tables.values.vocabulary import title_for


class Attribute(Frozen):
    setup: ColumnSetup
    typical: float  # what a missing value is filled with
    usual: tuple[float, float]  # the middle 95% in training
    accepted: tuple[float, float]
    missing_share: float
    choices: tuple[float, ...] = ()  # of a number that takes only a few whole values
    level_titles: tuple[tuple[str, str], ...] = ()  # (a level, the name that a clinician sees)
    pooled_level: int | None = None  # the level that stands for all those too rare to name

    @model_validator(mode="after")
    def _is_a_number_or_a_category(self) -> Self:
        kind = self.setup.kind
        is_category = kind == Kind.CATEGORY and 0 <= self.typical < len(self.setup.levels)
        is_number = kind == Kind.NUMBER and not self.setup.levels
        if not (is_category or is_number):
            raise ValueError("an attribute is neither a number nor a category")
        if self.pooled_level is not None and not 0 <= self.pooled_level < len(self.setup.levels):
            raise ValueError("there is no such level")
        return self

    @property
    def name(self) -> str:
        return self.setup.name

    @property
    def meaning(self) -> Meaning:
        return self.setup.meaning

    @property
    def title(self) -> Message | str:
        return title_for(self.setup)

    @property
    def unit(self) -> str:
        """The one that the table stated, or else the one that the typical value proves, if any."""
        if self.setup.unit or self.setup.levels or self.choices:
            return self.setup.unit
        return proven_unit(self.setup, self.typical)

    @property
    def known_units(self) -> list[str]:
        """Its own unit, then the others that clinics use for it."""
        unit = self.unit
        measure = measure_of(self.setup)
        if not unit:
            return []
        if measure is None or self.options:
            return [unit]
        others = [each for each in measure.units if each != unit and measure.conversion(each, unit)]
        return [unit, *others]

    def typed_value(self, text: str) -> float | None:
        """The number in the attribute's unit, or None if the text is no number."""
        value = read_number(fold(text), self.setup.but(unit=self.unit, spelling=Spelling()))
        return None if isinstance(value, Fault) else value

    def is_unusual(self, value: float) -> bool:
        low, high = self.usual
        return not low <= value <= high

    @property
    def options(self) -> dict[str, Message | str]:
        """What a form offers: each entry with its title. None, for a number that is typed."""
        names = {level: level for level in self.setup.levels}
        names |= {as_text(value): label_of(self.setup, value) for value in self.choices}
        options = {entry: common_title(name, names.values()) for entry, name in names.items()}
        has_unnamed_pool = self.pooled_level is not None and pool_position(list(names)) is None
        if has_unnamed_pool or POOL in options:
            options[POOL] = Message("other_level", "Other")
        for entry, title in self.level_titles:
            if title and entry in options:
                options[entry] = title
        return options

    @property
    def typical_text(self) -> Message | str:
        if self.choices:  # a sex of 1.5 would be no help to read
            return Message("the_average", "the average")
        if self.setup.levels:
            return self.options[self.setup.levels[int(self.typical)]]
        return f"{self.typical:.4g} {self.unit}".strip()
