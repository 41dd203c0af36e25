"""The grades of a dipstick or another semi-quantitative test, in all their spellings."""

import re
from collections.abc import Collection

from psobp_engine.tables.values.vocabulary import MISSING

_NEGATIVE = 0.0
_TRACE = 0.5
_POSITIVE = 1.0
_STRONG = 3.0  # reports that give both write 强阳性(+++)

_SPELLINGS_OF_SIGNS = {
    _NEGATIVE: "-",
    _TRACE: "± ∓ +- -+ +/- -/+",
    _POSITIVE: "+ 1+ +1",
    2.0: "++ 2+ +2",
    3.0: "+++ 3+ +3",
    4.0: "++++ 4+ +4",
}
_SPELLINGS_OF_WORDS = {
    _NEGATIVE: "阴性 陰性 negative neg -ve 未检出 notdetected",
    _TRACE: "弱阳性 弱阳 弱陽性 微量 痕量 trace tr weakpositive weaklypositive",
    _POSITIVE: "阳性 陽性 positive pos +ve",
    _STRONG: "强阳性 强阳 強陽性 strongpositive stronglypositive",
}
_SIGNS = {sign: grade for grade, signs in _SPELLINGS_OF_SIGNS.items() for sign in signs.split()}
_WORDS = {word: grade for grade, words in _SPELLINGS_OF_WORDS.items() for word in words.split()}
# Among grades these mean negative, but they do not show that a column holds grades.
_NEGATIVE_AMONG_GRADES = frozenset({"0", "正常", "normal", "norm", "nil"})

_PLAINER = str.maketrans("−–—十", "---+", " '()[]【】↑*")
_WORD_AND_SIGN = re.compile(
    r"(?P<before>[^\W0-9]*)(?P<sign>[-+±∓/1-4]+)(?P<after>[^\W0-9]*)"  # 阳性(++), 2+ pos
)
_COUNT_OR_SCORE = re.compile(r"[-+]?[0-9.]+\+?")  # "3+" children, or a score of +1


def grade_of(key: str) -> float | None:
    """The number of pluses that a level's key stands for. A trace is a half."""
    text = key.translate(_PLAINER)
    if text in _NEGATIVE_AMONG_GRADES:
        return _NEGATIVE
    if text in _WORDS:
        return _WORDS[text]
    match = _WORD_AND_SIGN.fullmatch(text)
    if match is None or match["sign"] not in _SIGNS:
        return None
    grade = _SIGNS[match["sign"]]
    word = match["before"] + match["after"]
    if not word:
        return grade
    agrees = word in _WORDS and (_WORDS[word] == _NEGATIVE) == (grade == _NEGATIVE)
    return grade if agrees else None


def are_grades(keys: Collection[str]) -> bool:
    """Whether these levels are a test's grades, apart from a few remarks or slips."""
    grades = {key for key in keys if grade_of(key) is not None}
    telling = grades - MISSING - _NEGATIVE_AMONG_GRADES
    if not telling:
        return False
    others = set(keys) - grades - MISSING
    has_numbers = any(map(_COUNT_OR_SCORE.fullmatch, others))
    if has_numbers and all(map(_COUNT_OR_SCORE.fullmatch, telling)):
        return False
    return len(grades) > len(others)
