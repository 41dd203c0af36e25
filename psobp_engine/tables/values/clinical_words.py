"""How diagnoses and prescriptions name hypertension and the medicines against it."""

import re

from psobp_engine.tables.cells import fold
from psobp_engine.tables.values.vocabulary import split_unit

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
# After the diagnosis, these deny its treatment or its control, and not the diagnosis itself.
_POOR_CARE = re.compile(
    r"(控制不[佳良好稳]|[未不](规律)?(服药|用药|治疗|控制)|\bnot (well )?(controlled|treated)\b)"
    r"(?![^,;。]*(高血压|hypertensi|htn))"
)
_CLAUSE_END = re.compile(r"[,;。\n]")  # not "、", which a denial reaches across

_ABOUT_PRESSURE = re.compile(r"血压|降压|hyp|htn|bp|pressure")
_BARE_DIAGNOSED = re.compile(r"(is)?diagnosed|(是否|已)?确诊")
_BARE_TREATED = re.compile(r"(is)?treated|on(treatment|medication|meds)|(是否|已)(治疗|服药)")

# These match the words of a header.
_OF_ILLNESSES = re.compile(
    r"history|condition|comorbid|disease|problem|diagnos|\bdx\b|病史|诊断|疾病|慢性?病"
)
_OF_MEDICINES = re.compile(r"medic|\bmeds?\b|drug|\brx\b|prescri|treat|药|处方|治疗")
_NOT_OF_THE_PATIENT = re.compile(r"famil|\bfh|father|mother|parent|sibling|allerg|家族|父|母|过敏")
_THE_CONDITION = re.compile(r"high blood pressure|\bhbp\b|降压")
_A_BEGINNING = re.compile(r"diagnos|\bdx\b|onset|start|since|确诊|诊断|发病|开始")
_A_TIME = re.compile(r"date|year|\b(on|since)$|日期|时间|年")
_A_SUMMARY = re.compile(
    r"\b(max(imum)?|min(imum)?|mean|avg|average|highest|lowest|peak|last|latest|final|visits"
    r"|died|dead|death|deceased|lost|outcome)\b|最[高低大小后近]|平均|末次|(体检|就诊)次数|死亡|失访"
)
_READING_MARK = re.compile(
    r"left|right|arm|\b[lr]\b|first|second|third|reading|(?<![0-9])[1-4](st|nd|rd|th)?(?![0-9])"
    r"|[左右][侧臂手]?|第[一二三1-4]次"
)


def names_hypertension(text: str) -> bool:
    """Whether the text says that this person has it."""
    return _is_affirmed(_HYPERTENSION, _POOR_CARE.sub(" ", fold(text)))


def names_antihypertensive(text: str) -> bool:
    return _is_affirmed(_MEDICINES, text)


def is_about_pressure(header: str) -> bool:
    """Whether a yes under this header is about hypertension, and not any illness or medicine."""
    return _ABOUT_PRESSURE.search(fold(header)) is not None


def asks_if_diagnosed(header: str) -> bool:
    return _BARE_DIAGNOSED.fullmatch(_letters(header)) is not None


def asks_if_treated(header: str) -> bool:
    return _BARE_TREATED.fullmatch(_letters(header)) is not None


def lists_illnesses(header: str) -> bool:
    """Whether the column may name the patient's own illnesses."""
    words = _words(header)
    return bool(_OF_ILLNESSES.search(words)) and not _NOT_OF_THE_PATIENT.search(words)


def lists_medicines(header: str) -> bool:
    words = _words(header)
    return bool(_OF_MEDICINES.search(words)) and not _NOT_OF_THE_PATIENT.search(words)


def asks_about_hypertension(header: str) -> bool:
    """Whether the header names the patient's own hypertension, or its treatment."""
    words = _words(header)
    if _NOT_OF_THE_PATIENT.search(words) or re.search(_ANOTHER_CONDITION, words):
        return False
    return bool(_HYPERTENSION.search(words) or _THE_CONDITION.search(words))


def dates_a_sign(header: str) -> bool:
    """Whether the column says when hypertension was diagnosed, or first treated."""
    words = _words(header)
    return asks_about_hypertension(header) and all(
        pattern.search(words) for pattern in (_A_BEGINNING, _A_TIME)
    )


def sums_up_visits(header: str) -> bool:
    """Whether a column with one value a person would, under this header, cover later visits."""
    words = _words(header)
    if _NOT_OF_THE_PATIENT.search(words):
        return False
    return asks_about_hypertension(header) or bool(_A_SUMMARY.search(words))


def without_reading_mark(header: str) -> str:
    """What the headers of a visit's readings share, such as "sbp" of sbp1 and sbp_left."""
    return _letters(_READING_MARK.sub("", _words(split_unit(header).stem)))


def _words(header: str) -> str:
    return re.sub(r"[\W_]+", " ", fold(header))


def _is_affirmed(words: re.Pattern[str], text: str) -> bool:
    clauses = _CLAUSE_END.split(fold(text))
    return any(words.search(clause) and not _NOT_MEANT.search(clause) for clause in clauses)


def _letters(header: str) -> str:
    return re.sub(r"[\W_]+", "", fold(header))
