"""How diagnoses and prescriptions name hypertension and the medicines against it."""

import re

from psobp_engine.tables.cells import fold

# With its codes in ICD-10, and in ICD-9 where the decimal shows them to be codes.
_HYPERTENSION = re.compile(r"高血压|hypertensi|\bhtn\b|\bi1[0-35](?![0-9]{3})|\b40[1-5]\.[0-9]")
# The stems that the names of each class share. Loop diuretics are mostly given for other reasons.
_MEDICINES = re.compile(
    r"降压|地平|普利|沙坦|洛尔|噻嗪|吲达帕胺|利血平|antihypertens|dipine|pril\b|sartan|olol\b"
    r"|carvedilol|labetalol|thiazide|indapamide|chlort?h?alidone|methyldopa"
)
_DENIED_OR_DOUBTED = (
    r"无|否认|未|不|停|排除|待查|疑|\?"
    r"|\b(no|not|never|without|denies|stopped|suspected|rule out|r/o)\b"
)
_OF_A_RELATIVE = r"家族|父|母|\b(family|father|mother)\b"
_ANOTHER_CONDITION = (
    r"妊娠|肺动脉|门脉|门静脉|眼|颅内|前期|临界|白大衣|pre-?hypertensi|white.?coat"
    r"|\b(pulmonary|portal|ocular|intracranial|gestational|pregnancy|borderline|eye)\b"
)
_NOT_MEANT = re.compile(f"{_DENIED_OR_DOUBTED}|{_OF_A_RELATIVE}|{_ANOTHER_CONDITION}")
_CLAUSE_END = re.compile(r"[,;。\n]")  # not "、", which a denial reaches across

_ABOUT_PRESSURE = re.compile(r"血压|降压|hyp|htn|bp|pressure")
_BARE_DIAGNOSED = re.compile(r"(is)?diagnosed|(是否|已)?确诊")
_BARE_TREATED = re.compile(r"(is)?treated|on(treatment|medication|meds)|(是否|已)(治疗|服药)")


def names_hypertension(text: str) -> bool:
    """Whether the text says that this person has it."""
    return _is_affirmed(_HYPERTENSION, text)


def names_antihypertensive(text: str) -> bool:
    return _is_affirmed(_MEDICINES, text)


def is_about_pressure(header: str) -> bool:
    """Whether a yes under this header is about hypertension, and not any illness or medicine."""
    return _ABOUT_PRESSURE.search(fold(header)) is not None


def asks_if_diagnosed(header: str) -> bool:
    return _BARE_DIAGNOSED.fullmatch(_letters(header)) is not None


def asks_if_treated(header: str) -> bool:
    return _BARE_TREATED.fullmatch(_letters(header)) is not None


def _is_affirmed(words: re.Pattern[str], text: str) -> bool:
    clauses = _CLAUSE_END.split(fold(text))
    return any(words.search(clause) and not _NOT_MEANT.search(clause) for clause in clauses)


def _letters(header: str) -> str:
    return re.sub(r"[\W_]+", "", fold(header))
