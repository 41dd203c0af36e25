"""What a laboratory prints around a number: flags such as ↑ or H, and limits such as <0.5."""

import re
from typing import NamedTuple

from psobp_engine.tables.cells import fold
from psobp_engine.tables.setup import ColumnSetup
from psobp_engine.tables.values.units import time_unit_named

_SIGN = r"[↑↓⬆⬇⇧⇩↗↘▲▼△▽*!]\ufe0f?"
_WORD = r"[偏过升增]?高|[偏过降减]?低|危急值?|异常|正常|high|low|critical|abnormal|normal"
_LETTERS = r"hh?|ll?"
_FLAG = rf"{_SIGN}|{_WORD}|[(\[【] ?(?:(?:{_SIGN})+|{_WORD}|{_LETTERS}|n|a) ?[)\]】]"
# A letter needs a space before a number, since H25.1 is a code, and is no flag in "mmol / l".
_FLAGS_BEFORE = rf"(?:(?:{_FLAG}) ?|(?:{_LETTERS})[ :] ?)*"
_LETTERS_AFTER = rf"(?<![a-z/])(?<!/ )(?:{_LETTERS})(?![a-z]| ?/)"
_FLAGS_AFTER = rf"(?: ?(?:{_FLAG}|{_LETTERS_AFTER}))*"
_LIMIT_BEFORE = (
    r"[<>]=?|=[<>]|[≤≥≦≧⩽⩾〈〉]|不?[小大低高少多]于(?:或?等于)?|不足|不?超过"
    r"|(?:less|more|greater) than|below|above|under|over"
)
_LIMIT_AFTER = r"及?以[上下]|or (?:less|more)"
_MARKED = re.compile(
    rf"'?{_FLAGS_BEFORE}(?P<limit_before>{_LIMIT_BEFORE})? ?"
    r"(?P<number>[-+−]?[0-9.,]++(?:[ '][0-9.,]++)*+(?:e[+-]?[0-9]+)?)"
    rf"{_FLAGS_AFTER} ?(?P<unit>[^0-9., '].*?)??"
    rf" ?(?P<limit_after>{_LIMIT_AFTER})?{_FLAGS_AFTER}"
)
ANY_LIMIT = re.compile(f"{_LIMIT_BEFORE}|{_LIMIT_AFTER}")

_HOURS_OR_LITRES = re.compile(r".*[0-9] ?(?P<letter>[hl])")
_IN_MINUTES = re.compile(r"(?<![/a-z])(?:mins?|minutes?|分钟)(?![a-z])")
_IN_MILLILITRES = re.compile(r"(?<![/a-z])(?:ml|cc|毫升)(?![a-z]|/min)")


class Unmarked(NamedTuple):
    text: str  # the number and its unit
    is_limit: bool


def without_marks(text: str) -> Unmarked:
    """Folded text without its flags and its sign of a limit. Other text stays as it is."""
    match = _MARKED.fullmatch(text)
    if match is None:
        return Unmarked(text, is_limit=False)
    is_limit = bool(match["limit_before"] or match["limit_after"])
    return Unmarked(match["number"] + (match["unit"] or ""), is_limit)


def ends_in_another_unit(text: str, setup: ColumnSetup) -> bool:
    """Whether the letter is no flag: "2 h" among minutes or days, or "1.5 l" among millilitres."""
    match = _HOURS_OR_LITRES.fullmatch(text)
    if match is None:
        return False
    heading = fold(f"{setup.name} {setup.label} {setup.unit}")
    if match["letter"] == "l":
        return _IN_MILLILITRES.search(heading) is not None
    return bool(time_unit_named(setup.unit) or _IN_MINUTES.search(heading))
