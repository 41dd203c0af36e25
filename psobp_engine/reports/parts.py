"""The parts that evidence is made of: sentences, tables and charts."""

from dataclasses import dataclass
from enum import Enum, auto

from psobp_engine.runtime.arrays import Floats
from psobp_engine.runtime.messages import Message

type Wording = Message | str  # a string is the user's own text, or a number


@dataclass(frozen=True)
class Paragraph:
    sentences: tuple[Wording, ...]


@dataclass(frozen=True)
class Tabulation:
    """The first cell of each row names it."""

    title: Wording
    headings: tuple[Wording, ...]
    rows: tuple[tuple[Wording, ...], ...]
    note: Wording = ""


class Mark(Enum):
    LINE = auto()
    STEPS = auto()  # each y holds until the next x
    DOTS = auto()
    BAND = auto()  # shades from `low` to `high`, along x
    BARS = auto()  # level bars from 0 to x, at the heights y


class Ink(Enum):
    """What a series stands for. Each medium chooses colours and dashes that tell them apart."""

    MAIN = auto()
    SECOND = auto()
    THIRD = auto()
    REFERENCE = auto()  # such as a diagonal
    LOW_RISK = auto()
    MIDDLE_RISK = auto()
    HIGH_RISK = auto()


@dataclass(frozen=True, eq=False)
class Series:
    mark: Mark
    x: Floats
    y: Floats
    ink: Ink = Ink.MAIN
    name: Wording = ""  # for the legend
    # An interval around y. It is around x for bars, and wherever the chart has `y_names`.
    low: Floats | None = None
    high: Floats | None = None


@dataclass(frozen=True, eq=False)
class Chart:
    title: Wording
    x_title: Wording
    y_title: Wording
    series: tuple[Series, ...]
    x_range: tuple[float, float] | None = None
    y_range: tuple[float, float] | None = None
    x_names: tuple[Wording, ...] = ()  # in place of the numbers 0, 1, 2...
    y_names: tuple[Wording, ...] = ()


@dataclass(frozen=True)
class FlowStage:
    text: Wording
    lost: tuple[Wording, ...] = ()  # who left on the way to the next stage


@dataclass(frozen=True)
class FlowDiagram:
    title: Wording
    stages: tuple[FlowStage, ...]


type Part = Paragraph | Tabulation | Chart | FlowDiagram


@dataclass(frozen=True)
class Section:
    """One tab of the results, and one heading of a report."""

    title: Wording
    parts: tuple[Part, ...]
