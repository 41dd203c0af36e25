"""A patient's earlier pressures, for a model that learnt from people's histories."""

import re
from dataclasses import dataclass

import numpy as np

from psobp_engine.cohort.visit_roles import OnsetRule
from psobp_engine.cohort.visits.history import MAX_EARLIER_VISITS, History, history_column
from psobp_engine.model.model import Model
from psobp_engine.model.pressures import find_pressure
from psobp_engine.runtime.arrays import Floats
from psobp_engine.runtime.messages import Message
from psobp_engine.tables.cells import fold
from psobp_engine.tables.column import Column
from psobp_engine.tables.meaning import Meaning
from psobp_engine.tables.values.units import factor
from psobp_engine.tables.values.vocabulary import concept_for

# The form's names for its optional lines, latest first. No column can have them.
EARLIER_FIELDS = tuple(f"\0earlier pressure {line}" for line in range(1, MAX_EARLIER_VISITS + 1))

_NUMBER = r"[0-9]{2,3}(?:[.,][0-9]+)?"
_PAIR = re.compile(rf"(?P<systolic>{_NUMBER}) ?[/\\ ] ?(?P<diastolic>{_NUMBER}) ?(?:mmhg)?")


@dataclass(frozen=True)
class EarlierPressures:
    """In mmHg, and the same for every patient in question."""

    systolic: tuple[float, ...] = ()
    diastolic: tuple[float, ...] = ()
    objections: tuple[Message, ...] = ()


def typed_pressures(model: Model, entries: dict[str, str]) -> EarlierPressures:
    """From the lines that are filled in, each such as "132/84"."""
    systolic = []
    diastolic = []
    objections = []
    rule = model.roles.visits.rule if model.roles.visits else OnsetRule()
    followed_by_high = False
    for field, text in entries.items():
        pair = _pair(text)
        if pair is None:
            objections.append(_unreadable(field, text))
            continue
        top, bottom = pair
        is_high = top >= rule.systolic or bottom >= rule.diastolic
        if is_high and (followed_by_high or not rule.confirmed):
            objections.append(_already_high(field, rule))
        elif _is_below_the_data(model, top, bottom):
            objections.append(_too_low(field, text))
        followed_by_high = is_high
        systolic.append(top)
        diastolic.append(bottom)
    return EarlierPressures(tuple(systolic), tuple(diastolic), tuple(objections))


def history_columns(
    model: Model, columns: dict[str, Column], earlier: EarlierPressures
) -> dict[str, Column]:
    """The model's history attributes, from the pressures among `columns` and earlier ones."""
    history = History.of_readings(
        _readings(model, columns, "systolic", earlier.systolic),
        _readings(model, columns, "diastolic", earlier.diastolic),
    )
    values = history.by_meaning()
    return {
        each.name: history_column(each.name, each.meaning, values[each.meaning])
        for each in model.history
    }


def _readings(
    model: Model, columns: dict[str, Column], role: str, earlier: tuple[float, ...]
) -> Floats:
    """[patient, reading]: their own, then the earlier ones."""
    patients = len(next(iter(columns.values())).cells)
    own = np.full(patients, np.nan)
    column = columns.get(getattr(model.roles.visits, role, None) or "")
    if column:
        own = column.values * (factor(column.setup.unit, "mmHg") or 1.0)
    return np.column_stack([own, np.tile(earlier, (patients, 1))])


def _pair(text: str) -> tuple[float, float] | None:
    match = _PAIR.fullmatch(fold(text))
    if match is None:
        return None
    systolic = float(match["systolic"].replace(",", "."))
    diastolic = float(match["diastolic"].replace(",", "."))
    could_be = _could_be(systolic, Meaning.SYSTOLIC) and _could_be(diastolic, Meaning.DIASTOLIC)
    return (systolic, diastolic) if could_be and systolic > diastolic else None


def _could_be(pressure: float, meaning: Meaning) -> bool:
    plausible = concept_for(meaning).plausible
    return plausible is None or plausible.low <= pressure <= plausible.high


def _is_below_the_data(model: Model, systolic: float, diastolic: float) -> bool:
    """Held to the range of today's reading, or 28 for 82 would sink the mean and the risk."""
    for half, reading in ((Meaning.SYSTOLIC, systolic), (Meaning.DIASTOLIC, diastolic)):
        if attribute := find_pressure(model, half):
            lowest, _ = attribute.accepted
            if reading < lowest * (factor(attribute.unit, "mmHg") or 1.0):
                return True
    return False


def _too_low(field: str, text: str) -> Message:
    return Message(
        "low_earlier_pressure",
        "The earlier pressure {text} is lower than the data that the model learnt from. Please "
        "check it",
        text=text,
        field=field,
    )


def _unreadable(field: str, text: str) -> Message:
    return Message(
        "bad_earlier_pressure",
        "“{text}” is not a pressure in mmHg such as 128/82",
        text=text,
        field=field,
    )


def _already_high(field: str, rule: OnsetRule) -> Message:
    return Message(
        "earlier_onset",
        "An earlier pressure reached {systolic:g}/{diastolic:g}, which this model counts as the "
        "onset. It is only for people who have not had that",
        systolic=rule.systolic,
        diastolic=rule.diastolic,
        field=field,
    )
