"""How a column's text is to be read. Projects, models and saved set-ups all store this."""

from enum import IntEnum, StrEnum
from typing import Literal

from psobp_engine.runtime.frozen import Frozen
from psobp_engine.tables.meaning import Meaning


class Kind(StrEnum):
    """What sort of values a column holds."""

    NUMBER = "number"
    CATEGORY = "category"
    DATE = "date"
    IDENTIFIER = "identifier"
    TEXT = "text"


class Fault(IntEnum):
    """Why a cell has no value."""

    NONE = 0
    MISSING = 1
    UNREADABLE = 2
    AMBIGUOUS = 3  # it has two readings, and the user is asked which
    IMPLAUSIBLE = 4  # outside the set-up's range, or one of its found codes
    DAMAGED = 5  # an identifier that a spreadsheet has rounded


class Derivation(Frozen):
    """How a column is computed from the columns that `sources` names."""

    formula: Literal["age", "bmi", "systolic", "diastolic"]
    sources: tuple[str, ...]


class UnitMix(Frozen):
    """Two units in one column, which only the size of a number tells apart."""

    small_unit: str  # the one that gives the smaller numbers
    large_unit: str
    factor: float  # from a number in the small unit to the same in the large
    small_up_to: float
    large_above: float  # a number between the two could be in either unit
    into: str
    is_confirmed: bool | None = None  # None until the user has been asked

    @property
    def other_unit(self) -> str:
        return self.large_unit if self.into == self.small_unit else self.small_unit

    @property
    def both_units(self) -> str:
        """As `psobp` takes them."""
        return f"{self.into}+{self.other_unit}"


class Spelling(Frozen):
    """What settles an ambiguous cell. It belongs to a file, so models do not carry it over."""

    decimal: Literal[".", ","] | None = None
    day_first: bool | None = None
    bare_unit: str | None = ""  # of numbers without one; "": the column's unit; None: not known
    mix: UnitMix | None = None


class ColumnSetup(Frozen):
    """All that it takes to turn a column's cells into values."""

    name: str
    kind: Kind
    meaning: Meaning = Meaning.NONE
    label: str = ""
    unit: str = ""
    levels: tuple[str, ...] = ()
    merged: tuple[tuple[str, str], ...] = ()  # (a spelling, the level that it counts as)
    value_labels: tuple[tuple[float, str], ...] = ()  # what some values of a number stand for
    missing_codes: tuple[str, ...] = ()
    found_codes: tuple[str, ...] = ()  # missing codes that the values showed, and nobody declared
    real_values: tuple[str, ...] = ()  # that look like codes, but which the user has kept
    low: float | None = None  # the plausible range, with both its ends
    high: float | None = None
    spelling: Spelling = Spelling()
    derived: Derivation | None = None

    @property
    def title(self) -> str:
        return self.label or self.name
