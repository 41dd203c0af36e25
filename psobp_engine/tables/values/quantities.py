"""The measurements that clinics share, whatever they call them, and the units that they come in."""

from dataclasses import dataclass
from functools import lru_cache

from psobp_engine.tables.meaning import Meaning
from psobp_engine.tables.setup import ColumnSetup
from psobp_engine.tables.values.item_names import item_named
from psobp_engine.tables.values.units import SUBSTANCES, factor, unit_named


@dataclass(frozen=True)
class Measure:
    units: tuple[str, ...]  # the commonest first
    medians: tuple[float, float]  # between which groups of adults lie, in the first unit
    meanings: tuple[Meaning, ...] = ()
    item: str = ""  # by which one without a meaning is known
    substance: str = ""

    def conversion(self, unit: str, into: str) -> float | None:
        """As `factor`, but also between mmol/L and mg/dL."""
        if self.substance:
            mg_per_dl = SUBSTANCES[self.substance].mg_per_dl
            pair = (unit_named(unit), unit_named(into))
            if pair == ("mmol/L", "mg/dL"):
                return mg_per_dl
            if pair == ("mg/dL", "mmol/L"):
                return 1 / mg_per_dl
        return factor(unit, into)

    def units_that_fit(self, typical: float) -> list[str]:
        """Those in which adults could have this typical value."""
        low, high = self.medians
        sizes = {unit: self.conversion(unit, self.units[0]) or 1.0 for unit in self.units}
        return [unit for unit, size in sizes.items() if low <= typical * size <= high]


_IN_BLOOD = ("mmol/L", "mg/dL")
_PRESSURE_UNITS = ("mmHg", "kPa")
_MEASURES = (
    Measure(("years",), (10, 100), (Meaning.AGE, Meaning.EXAM_AGE)),
    Measure(("kg", "斤", "lb"), (48, 95), (Meaning.WEIGHT,)),
    Measure(("cm", "m", "in"), (140, 190), (Meaning.HEIGHT,)),
    Measure(("kg/m²",), (15, 45), (Meaning.BMI,)),
    Measure(("bpm",), (50, 110), (Meaning.HEART_RATE,)),
    Measure(_PRESSURE_UNITS, (90, 190), (Meaning.SYSTOLIC,)),
    Measure(_PRESSURE_UNITS, (55, 115), (Meaning.DIASTOLIC,)),
    Measure(("cm", "in"), (65, 120), item="waist"),
    Measure(("cm", "in"), (80, 130), item="hip"),
    Measure(_IN_BLOOD, (3.5, 12), (Meaning.GLUCOSE,), item="glucose", substance="glucose"),
    Measure(_IN_BLOOD, (3.5, 12), item="fasting glucose", substance="glucose"),
    Measure(_IN_BLOOD, (3, 8), (Meaning.CHOLESTEROL,), item="cholesterol", substance="cholesterol"),
    Measure(_IN_BLOOD, (0.7, 2.5), item="hdl", substance="cholesterol"),
    Measure(_IN_BLOOD, (1.5, 5.5), item="ldl", substance="cholesterol"),
    Measure(_IN_BLOOD, (0.6, 4), item="triglycerides", substance="triglycerides"),
)


def measure_of(setup: ColumnSetup) -> Measure | None:
    """What the column measures, by its meaning or else by its header or label."""
    return _measure_named(setup.meaning, setup.name, setup.label)


@lru_cache(maxsize=4096)
def _measure_named(meaning: Meaning, name: str, label: str) -> Measure | None:
    if meaning is not Meaning.NONE:
        return next((each for each in _MEASURES if meaning in each.meanings), None)
    item = item_named(name) or item_named(label)
    return next((each for each in _MEASURES if each.item == item), None)


def conversion_into(setup: ColumnSetup, unit: str) -> float | None:
    """What turns a number in `unit` into one in the column's unit, if anything does."""
    conversion = factor(unit, setup.unit)
    if conversion is None and (measure := measure_of(setup)):
        return measure.conversion(unit, setup.unit)
    return conversion


def proven_unit(setup: ColumnSetup, typical: float) -> str:
    """The only unit in which the column could have this typical value; otherwise none."""
    measure = measure_of(setup)
    fitting = measure.units_that_fit(typical) if measure else []
    if not setup.name.isascii():  # numbers cannot tell pounds from 斤, but a Chinese header can
        fitting = [unit for unit in fitting if unit != "lb"]
    # A small number under a pressure's name is as likely to be a change or a spread.
    if len(fitting) != 1 or fitting == ["kPa"]:
        return ""
    return fitting[0]
