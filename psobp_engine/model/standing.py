"""Who needs a doctor or another reading, and so may get no forecast."""

from enum import IntEnum
from typing import NamedTuple

import numpy as np

from psobp_engine.model.model import Model
from psobp_engine.model.patients import Notes, Patients
from psobp_engine.runtime.arrays import Flags, Ints
from psobp_engine.runtime.messages import Message
from psobp_engine.tables.values.pressure_words import names_raised_pressure

# In mmHg: grade 3 hypertension in the Chinese and the European (ESH) guidelines.
URGENT_SYSTOLIC = 180
URGENT_DIASTOLIC = 110
_ONSET_REASONS = ("had_onset", "earlier_onset")  # from visits, and from typed earlier pressures


class Standing(IntEnum):
    """In the order in which a clinic recalls people."""

    URGENT = 0
    REMEASURE = 1
    PRESENT = 2
    HEALTHY = 3


class Triage(NamedTuple):
    standing: Ints
    alerts: Notes
    withheld: Flags  # these rows get no onset age and no risk


def triage(model: Model, patients: Patients) -> Triage:
    """A high pressure always alerts. It withholds a forecast that presumes a normal one."""
    condition = model.condition
    is_present = _are_past_onset(patients)
    standing = np.full(len(is_present), Standing.HEALTHY.value)
    standing[is_present] = Standing.PRESENT
    standing[patients.pressures.reach(condition.systolic, condition.diastolic)] = Standing.REMEASURE
    standing[patients.pressures.reach(URGENT_SYSTOLIC, URGENT_DIASTOLIC)] = Standing.URGENT

    alerts = Notes()
    for each, alert in _alerts(model).items():
        alerts.add(standing == each, alert)

    withheld = is_present
    if withholds_at_high_pressure(model):
        is_high = standing < Standing.PRESENT
        if not model.study.censored:  # without a current age, it looks back at a case's onset
            is_high &= ~np.isnan(patients.current_age)
        withheld = withheld | is_high
    return Triage(standing, alerts, withheld)


def withholds_at_high_pressure(model: Model) -> bool:
    """Whether a high pressure may be the model's condition. In visits, it defines the onset."""
    name = model.condition.name
    return model.roles.visits is not None or not name or names_raised_pressure(name)


def _are_past_onset(patients: Patients) -> Flags:
    past_onset = np.zeros(len(patients.refused), bool)
    for row, reasons in patients.reasons.by_row.items():
        past_onset[row] = any(reason.code in _ONSET_REASONS for reason in reasons)
    return past_onset


def _alerts(model: Model) -> dict[Standing, Message]:
    return {
        Standing.URGENT: Message(
            "urgent_pressure",
            "This pressure is at or above {systolic:g}/{diastolic:g}. It needs a doctor's "
            "attention now.",
            systolic=URGENT_SYSTOLIC,
            diastolic=URGENT_DIASTOLIC,
        ),
        Standing.REMEASURE: Message(
            "high_pressure",
            "This pressure is at or above {systolic:g}/{diastolic:g}. Measure it again now.",
            systolic=model.condition.systolic,
            diastolic=model.condition.diastolic,
        ),
        Standing.PRESENT: Message(
            "already_present",
            "By this person's record, {name} is already present.",
            name=model.condition.title,
        ),
    }
