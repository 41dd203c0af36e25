"""Units that clinics write beside numbers and in headers."""

import re

# Each unit's quantity, its size in that quantity's first unit, and its other spellings.
_UNITS = {
    "kg": ("mass", 1.0, "kgs 公斤 千克"),
    "斤": ("mass", 0.5, "jin 市斤"),
    "lb": ("mass", 0.45359237, "lbs 磅"),
    "g": ("mass", 0.001, "克"),
    "cm": ("length", 1.0, "厘米 公分"),
    "m": ("length", 100.0, "米"),
    "mm": ("length", 0.1, "毫米"),
    "in": ("length", 2.54, "inch inches"),
    "mmHg": ("pressure", 1.0, "毫米汞柱"),
    "kPa": ("pressure", 7.50062, "千帕"),
    "years": ("time", 1.0, "y yr yrs year 岁 周岁 年 歲"),
    "months": ("time", 1 / 12, "month 个月"),
    "%": ("share", 1.0, ""),
    "bpm": ("rate", 1.0, "次/分 /min"),
    "°C": ("temperature", 1.0, ""),
    "支": ("count", 1.0, "根 支/天 支/日"),
    "kg/m²": ("index", 1.0, "kg/m2"),
    "mmol/L": ("amount", 1.0, ""),
    "mg/dL": ("concentration", 1.0, ""),
}
_SPELLINGS = {
    spelling.casefold(): unit
    for unit, (_, _, others) in _UNITS.items()
    for spelling in [unit, *others.split()]
}
USUAL_INSTEAD = {"斤": "kg", "lb": "kg", "kPa": "mmHg", "months": "years"}
_RATIO = re.compile(r"[a-zμ]{1,5}/[a-z]{1,4}")


def unit_named(text: str) -> str | None:
    """The usual spelling of a unit, or None if `text` is not one."""
    key = text.casefold().replace(" ", "").rstrip(".")
    return _SPELLINGS.get(key) or (key if _RATIO.fullmatch(key) else None)


def factor(unit: str, into: str) -> float | None:
    """What to multiply by to change units, or None where they measure different things."""
    source, target = unit_named(unit) or unit, unit_named(into) or into
    if source == target or not source or not target:
        return 1.0
    if source in _UNITS and target in _UNITS and _UNITS[source][0] == _UNITS[target][0]:
        return _UNITS[source][1] / _UNITS[target][1]
    return None
