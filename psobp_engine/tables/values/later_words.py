"""How the headers of a follow-up table say that something was recorded after the exam."""

import re
from collections.abc import Iterable

from psobp_engine.tables.values.vocabulary import header_words

# All of these match the words of a header.
_OF_THE_PAST = re.compile(
    r"\b(prev|prior|past|pre |hist|hx|fh|fam|father|mother|parent|sibling|spouse|ever\b|before)"
    r"|\b(base(line)?|bl|at (the )?(exam|entry)|since|ago|risk|score|jiwang|jiazu)\b"
    r"|既往|史|基线|入组|曾|家族|父|母|配偶|风险|评分"
)
_LAST = r"(last|latest|final|end|ending|exit|endpoint|later|eos)"
_LATER_VISIT = re.compile(
    rf"^{_LAST} | {_LAST}$|\b{_LAST} ?(visit|exam|check|seen|contact|known)|\bend of\b"
    rf"|^{_LAST}([sd]bp|bp|bmi|weight|glucose)|([sd]bp|bmi|weight|glucose)({_LAST}|fu)$"
    r"|\bfup? ?[0-9]*\b|\bfollow ?up|\bafter [0-9]+ ?(y|mo)|\b[0-9]+ ?(years?|months?) later"
    r"|\b([sd]bp|bp|systolic|diastolic) (change|delta|slope|after|post)\b"
    r"|\b(change|delta|post)( in)? ([sd]bp|bp|systolic|diastolic)\b"
    r"|\b(max|maximum|peak) ([sd]bp|systolic|diastolic)\b|\b[sd]bp (max|peak)\b"
    r"|\b([sd]bp|systolic|diastolic|bmi|weight|glucose) (at )?[0-9]{1,2} ?(y|yrs?|years?)$"
    r"|末次|最后|最终|最近一次|终点|期末|结束|随访|复查|复诊|[0-9一二三四五十两]年后"
    r"|\bmo ?ci|sui ?fang|zhong ?dian|zui ?hou|fu ?cha\b|^(mc|sf) [a-z]|[a-z] (mc|sf)$|^mc(ssy|szy)"
)
# Asked or measured at the exam, though the words are the same.
_ONLY_SOUNDS_LATER = re.compile(
    r"\blast ([0-9]+|day|night|week|month|year|meal|drink|cigarette|smok|menstr|period|birth|preg)"
    r"|\bend (stage|tidal|organ|(diastolic|systolic) (vol|dia|dim))|educat|school|degree"
    r"|月经|妊娠|生育|分娩|进食|学历"
)
_VISIT_COUNT = re.compile(
    r"((n|no|num|number|total|count) ?(of )?)?(visits|exams|check ?ups|waves|rounds)( attended)?"
    r"|(visit|exam|check ?up)s? ?(count|total|n)|(n|num) ?(visit|exam)|(体检|检查|访视)总?次数"
    r"|(ti ?jian ?ci ?shu|tjcs|sfcs)"
)
_DEATH = re.compile(
    r"death|\b(died|dead|deceased|dth|mortality|alive|vital status|lost|ltfu|drop ?out|withdr)"
    r"|死亡|死因|去世|存活|生存状|失访|si ?wang|shi ?fang"
)
_FATE = re.compile(r"dead|died|death|deceased|lost to follow ?up|已?(死亡|去世|失访)")
_RELATIVE = re.compile(
    r"\b(dad|mum|mom|husband|wife|partner|brother|sister|child|marital)|婚|子女|兄|姐|妻|夫"
)
_ONLY_SOUNDS_LIKE_DEATH = re.compile(r"dead space|teeth|tooth|weight|child")
# Studies follow people for these. The lasting illnesses are more often asked about at the exam.
_ATTACK = (
    r"stroke|strk|cva|cvd|ascvd|mace|(hosp|a)?mi|mi ?fchd|any ?chd|myocardial infarction"
    r"|heart attack|脑?卒中|中风|脑梗死?|心肌?梗死?|心肌梗塞|心脑?血管|(nao ?)?cu ?zhong"
)
_LASTING_ILLNESS = (
    r"chd|cad|ihd|angina|ap|c?hf|heart failure|af|ckd|cancer|dementia"
    r"|冠心病|心绞痛|心衰|心力衰竭|肿瘤"
)
_ANY_ILLNESS = rf"{_ATTACK}|{_LASTING_ILLNESS}|diabetes|t2dm?|dm|hyp|htn|dth|糖尿病"
_TIME = r"(time|tt|t|days?|months?|years?|fu)"
_TIME_OF_ILLNESS = re.compile(
    rf"{_TIME} ?(to |until )?({_ANY_ILLNESS})|(time|days|months|years) (to|until) .+"
    rf"|({_ATTACK}) ?({_TIME}|(发生|事件)?(时间|天数|月数|年份))"
)
_NOT_A_LATER_TIME = re.compile(
    r"tap|(years?|months?) .*(diabetes|dm|hyp|htn)|.*(sleep|work|cig|peak).*"
)
_NEW_ILLNESS = re.compile(
    rf"\b(incident|new onset|developed|subsequent)\b|新发|\b(inc|new) ?({_ANY_ILLNESS})\b"
    rf"|({_ANY_ILLNESS}) ?(events?|outcome|事件|结局)"
)
_BARE = r"(是否)?(发生)?({})( (flag|status|yn))?"


def names_later_visit(header: str) -> bool:
    """As in "sbp_last" and "末次体重", but not "drinks last week" or "末次月经"."""
    words = header_words(header)
    return _says(_LATER_VISIT, words) and not _ONLY_SOUNDS_LATER.search(words)


def names_visit_count(header: str) -> bool:
    return _VISIT_COUNT.fullmatch(header_words(header)) is not None


def names_later_outcome(header: str) -> bool:
    """Whether it is the person's own death, a new illness, or the time until one."""
    words = header_words(header)
    if _OF_THE_PAST.search(words):
        return False
    is_death = _DEATH.search(words) and not _ONLY_SOUNDS_LIKE_DEATH.search(words)
    is_time = _TIME_OF_ILLNESS.fullmatch(words) and not _NOT_A_LATER_TIME.fullmatch(words)
    return bool(is_death or is_time or _NEW_ILLNESS.search(words))


def lists_own_fate(header: str, levels: Iterable[str]) -> bool:
    """Whether a level is "dead" or "lost", which nobody is at the exam. A relative may be."""
    words = header_words(header)
    if _OF_THE_PAST.search(words) or _RELATIVE.search(words):
        return False
    return any(_FATE.fullmatch(header_words(level)) for level in levels)


def names_undated_attack(header: str) -> bool:
    """As "stroke" does, with no word on whether it came before the exam."""
    return re.fullmatch(_BARE.format(_ATTACK), header_words(header)) is not None


def names_undated_illness(header: str) -> bool:
    return re.fullmatch(_BARE.format(_LASTING_ILLNESS), header_words(header)) is not None


def _says(pattern: re.Pattern[str], words: str) -> bool:
    return bool(pattern.search(words)) and not _OF_THE_PAST.search(words)
