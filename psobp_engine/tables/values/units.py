"""Units that clinics write beside numbers and in headers."""

import re
from typing import NamedTuple

from psobp_engine.tables.meaning import Meaning


class UnitDefinition(NamedTuple):
    quantity: str
    size: float = 1.0  # in the first unit that is listed for this quantity
    spellings: tuple[str, ...] = ()


class Substance(NamedTuple):
    meaning: Meaning | None
    header: re.Pattern[str]
    mg_per_dl: float  # in 1 mmol/L: a tenth of the molar mass


SUBSTANCES = {
    "glucose": Substance(Meaning.GLUCOSE, re.compile(r"glucose|\b(glu|f[pb]g)\b|血糖"), 18.016),
    "cholesterol": Substance(
        Meaning.CHOLESTEROL, re.compile(r"chol|\b([hl]dl|tc)\b|胆固醇|密度脂蛋白"), 38.67
    ),
    "triglycerides": Substance(None, re.compile(r"triglycer|\btg\b|甘油三酯"), 88.57),
}
_UNITS = {
    "kg": UnitDefinition("mass", spellings=("kgs", "公斤", "千克")),
    "斤": UnitDefinition("mass", size=0.5, spellings=("jin", "市斤")),
    "lb": UnitDefinition("mass", size=0.45359237, spellings=("lbs", "磅")),
    "g": UnitDefinition("mass", size=0.001, spellings=("克",)),
    "cm": UnitDefinition("length", spellings=("厘米", "公分")),
    "m": UnitDefinition("length", size=100.0, spellings=("米",)),
    "mm": UnitDefinition("length", size=0.1, spellings=("毫米",)),
    "in": UnitDefinition("length", size=2.54, spellings=("inch", "inches")),
    "mmHg": UnitDefinition("pressure", spellings=("毫米汞柱",)),
    "kPa": UnitDefinition("pressure", size=7.50062, spellings=("千帕",)),
    "years": UnitDefinition("time", spellings=("y", "yr", "yrs", "year", "岁", "周岁", "年", "歲")),
    "months": UnitDefinition("time", size=1 / 12, spellings=("month", "个月")),
    "weeks": UnitDefinition("time", size=7 / 365.25, spellings=("wks", "周")),
    "days": UnitDefinition("time", size=1 / 365.25, spellings=("天",)),
    "%": UnitDefinition("share"),
    "bpm": UnitDefinition("rate", spellings=("次/分", "/min")),
    "°C": UnitDefinition("temperature"),
    "支": UnitDefinition("count", spellings=("根", "支/天", "支/日")),
    "kg/m²": UnitDefinition("index", spellings=("kg/m2",)),
    "mmol/L": UnitDefinition("amount"),
    "mg/dL": UnitDefinition("concentration"),
}
_UNIT_BY_SPELLING = {
    spelling.casefold(): unit
    for unit, definition in _UNITS.items()
    for spelling in (unit, *definition.spellings)
}
# Elsewhere these may be metres, a rate's "per day" or a part of a date.
_SHORT_TIME_UNITS = {
    "days": ("d", "day", "日"),
    "weeks": ("w", "wk", "week", "星期", "个星期"),
    "months": ("m", "mo", "mos", "mon", "mth", "mths", "月"),
}
# Laboratories use too many units to list. Any short ratio, such as "u/l", is taken for one.
_RATIO = re.compile(r"[a-zμ]{1,5}/[a-z]{1,4}")

AS_WRITTEN = "as-written"  # in place of a unit: the numbers are right, whatever they measure

# Units that people write out because another one is usual.
USUAL_INSTEAD = {"斤": "kg", "lb": "kg", "kPa": "mmHg", "months": "years"}


def unit_named(text: str) -> str | None:
    """The usual spelling of a unit, or None if `text` is not one."""
    key = text.casefold().replace(" ", "").rstrip(".")
    if key in _UNIT_BY_SPELLING:
        return _UNIT_BY_SPELLING[key]
    return key if _RATIO.fullmatch(key) else None


def time_unit_named(text: str) -> str:
    """The unit that `text` names where it can only be one of time, if any."""
    for unit, spellings in _SHORT_TIME_UNITS.items():
        if text.casefold() in spellings:
            return unit
    named = unit_named(text) or ""
    return named if named in _UNITS and _UNITS[named].quantity == "time" else ""


def factor(unit: str, into: str) -> float | None:
    """What to multiply by to change units, or None where they measure different things.

    Where either unit is blank there is nothing to convert.
    """
    source = unit_named(unit) or unit
    target = unit_named(into) or into
    if source in (target, "", AS_WRITTEN) or not target:
        return 1.0
    if source not in _UNITS or target not in _UNITS:
        return None
    if _UNITS[source].quantity != _UNITS[target].quantity:
        return None
    return _UNITS[source].size / _UNITS[target].size
