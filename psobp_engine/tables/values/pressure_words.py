"""What a header says of a blood pressure, however it is dressed: "T01_SBP", "father_sys"."""

import re

from psobp_engine.tables.meaning import Meaning
from psobp_engine.tables.values.clinical_words import is_about_pressure
from psobp_engine.tables.values.vocabulary import header_words

# All of these match the words of a header.
_HALVES = {
    Meaning.SYSTOLIC: re.compile(
        r"systol|sistol|sbp|bp ?(sys|s\b|hi|upper)|bpxo?sy|(?<![a-z])(sys(t|bp)?|ssy)(?![a-z])"
        r"|\bap hi\b|(upper|top) (bp|pressure)|收[缩縮][压壓]|高[压壓](?!氧)|shou ?suo ?ya|gao ?ya"
    ),
    Meaning.DIASTOLIC: re.compile(
        r"diastol|dbp|bp ?(dia|d\b|lo)|bpxo?di|(?<![a-z])(dia(s|st|bp)?|szy)(?![a-z])"
        r"|\bap lo\b|(lower|bottom) (bp|pressure)|舒[张張][压壓]|低[压壓]|shu ?zhang ?ya|\bdi ?ya"
    ),
}
_NOT_A_READING = re.compile(
    r"\b(father|mother|parent|sibling|spouse|family|target|goal|threshold|limit|cut ?off|change"
    r"|delta|diff|slope|sd|cv|variab|score|grade|percentile|pulmonary|pasp|ankle|volume|vol\b"
    r"|diameter|dimension|velocity|function|id\b|code|time\b|date\b|age\b)"
    r"|父|母|配偶|家族|目标|上限|下限|变化|差|变异|评分|分级|肺动脉|踝|时间|日期|年龄"
)
_ANOTHER_TIME = re.compile(
    r"prev|\b(prior|past|earlier|former|old|before|ago|lag|hist|last|final|end|exit|later|after"
    r"|post|fup?\b|follow|max|peak|highest|exercise|stress)"
    r"|上次|前次|上一|上年|去年|年前|既往|以往|曾|历史|最高|末次|最后|终点|随访|年后|运动"
)
_A_WAVE = re.compile(r"[0-9]{2}|\b(wave|visit|round|year|exam|[tvwy]) ?[0-9]|[0-9] ?y|第.+[轮年]")
_A_CODE = re.compile(
    r"([a-z]{1,3}|var|col|column|field|item|字段|变量|列) ?[0-9][0-9 ]*[a-z]?|[a-z]"
)
_RAISED_PRESSURE = re.compile(r"pressure|\bh?bp\b|h[yi]pert[eo]n|\b(eh|ht)\b|血[压壓]")


def half_named(header: str) -> Meaning:
    """SYSTOLIC, DIASTOLIC or NONE."""
    words = header_words(header)
    return next((half for half, said in _HALVES.items() if said.search(words)), Meaning.NONE)


def names_no_reading(header: str) -> bool:
    """Whether it is a relative's pressure, a target, a change or the like."""
    return _NOT_A_READING.search(header_words(header)) is not None


def names_another_time(header: str) -> bool:
    return _ANOTHER_TIME.search(header_words(header)) is not None


def names_a_wave(header: str) -> bool:
    """As "T02_SBP" and "sbp_2019" do. "sbp2" is a second reading."""
    return _A_WAVE.search(header_words(header)) is not None


def is_a_bare_code(header: str) -> bool:
    """Whether it says nothing, as "V12" does."""
    return _A_CODE.fullmatch(header_words(header)) is not None


def names_raised_pressure(condition: str) -> bool:
    words = header_words(condition)
    return is_about_pressure(condition) or _RAISED_PRESSURE.search(words) is not None
