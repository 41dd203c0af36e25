"""Recognise columns that point to people, so that their cells never become a model's levels."""

import re

from psobp_engine.tables.cells import fold, tidy
from psobp_engine.tables.evidence import Evidence
from psobp_engine.tables.values.name_words import (
    CHINESE_DOUBLE_SURNAMES,
    CHINESE_GROUP_ENDINGS,
    CHINESE_SURNAMES,
    GROUP_WORDS,
    PINYIN_SURNAMES,
    TITLES,
    WESTERN_NAMES,
)

_MOST = 0.8  # of the distinct texts; the rest are rare surnames, remarks or slips
_SOME = 0.3  # a short list of names knows this share of people, and hardly any job or place
_FEWEST_NAMES = 5  # fewer words can all start like surnames by chance: 高危, 常规, 白班
_FEWEST_SURNAMES = 3  # 高血压, 高血脂 and 高血糖 are not a family
_MOST_KINDS_OF_PATIENT = 12  # under "patient", so few texts may be "inpatient" and the like
_FEWEST_IN_A_CROWD = 30  # distinct texts
_LARGEST_SHARE_IN_A_CROWD = 0.05  # among jobs, places and diagnoses, some are always common

_PERSON_HEADER = re.compile(
    r"(the|pt|pat)?(patient|person|subject|participant|client|member|respondent|examinee|who)s?"
    r"|(pt|pat|person|subject|participant|client|member|given|family|middle|nick|maiden)name"
    r"|initials|nom|nombre|(hz|br)?xm|xingming"
    r"|.*(患者|病人|受检[者人]|体检[者人]|受试者|对象|居民|联系人|户主|家属|名字)(名称?)?|.*姓名.*"
)
_STAFF_HEADER = re.compile(
    r"(doctor|dr|gp|physician|clinician|nurse|examiner|interviewer|signature|signedby)(name)?"
    r"|.*(医生|医师|大夫|护士|技师|签名|签字|[主总]检人?)"
    r"|.*(调查|录入|审核|检查|检验|操作|报告|登记|测量|随访)[员人者]"
)
_GROUP_HEADER = re.compile(
    r"village|town|city|county|district|province|region|countr|site|cent(er|re)|clinic(?!ian)"
    r"|hospital$|ward|communit|occupation|job|profession|ethnic|race|diagnos|icd|drug|medic[ai][tn]"
    r"|村|乡|镇|县|社区|地区|省|市|籍贯|医院|科室|单位|职业|工种|民族|诊断|药"
)
_CONTACT = re.compile(
    r"'?(?:\+?86[- ]?)?1[3-9][0-9][- ]?[0-9*]{4}[- ]?[0-9]{4}(?:\.0)?"  # a Chinese mobile phone
    r"|\(?0[0-9]{2,4}[-) ] ?[0-9]{3,4}[- ]?[0-9]{3,4}"  # with an area code
    r"|\(?[0-9]{3}[-.)] ?[0-9]{3}[-.][0-9]{4}"  # a North American phone, or
    r"|[0-9]{3}-[0-9]{2}-[0-9]{4}"  # social security number
    r"|\+[0-9]{1,3}[- ][0-9() -]{7,}"
    r"|[^@ ]++@[^@ .]+\.[^@ ]+"
    r"|'?[0-9]{3,6}\*{4,}[0-9]{0,4}x?"  # a masked national identity number
    r"|'?[0-9]{17}[0-9x]"
)
_ADDRESS = re.compile(
    r"[0-9一二三四五六七八九十](?:号楼?|栋|幢|单元|弄)(?:$|[0-9])|[路街巷弄栋幢楼元区苑].{0,9}[0-9]室"
    r"|^(?:(?:apt|flat) \w+,? )?[0-9]+[a-z]?,? .{2,40}"
    r" (?:st|street|rd|road|ave|avenue|lane|ln|dr|drive|blvd|way|court|ct|close|place)\b"
)
_STREET = re.compile(r"[a-z路街巷弄道村区苑园]")
_CHART_CODE = re.compile(r"[^\W0-9]+[-_/#]?[0-9][-_/0-9a-z]*|[0-9]+[-_/]0[0-9]{2,}|[0-9]{4,}[a-z]")
_LONG_NUMBER = re.compile(r"[0-9]{5}")  # no list of groups needs so many digits
_CHINESE_CHARACTER = re.compile(r"[\u3400-\u9fff]")
_CHINESE_NAME = re.compile(r"[\u3400-\u9fff] ?[\u3400-\u9fff*x]{1,3}[0-9]?")
_TRANSCRIBED_NAME = re.compile(r"[\u3400-\u9fff]+(?:[·•・][\u3400-\u9fff]+)+")
_WESTERN_NAME = re.compile(r"[^\W0-9_]+(?:[-'’., ]+[^\W0-9_]+){0,4}\.?")
_LETTERS = re.compile(r"[^\W0-9_]+")


def holds_contacts(sample: Evidence) -> bool:
    """Whether these are phone numbers, e-mail addresses or national identity numbers."""
    return sample.distinct_share(_CONTACT.fullmatch) >= _MOST


def holds_addresses(sample: Evidence) -> bool:
    """Whether these are the addresses of homes, and not just the names of streets or villages."""
    return sample.distinct_share(_is_address) >= _SOME


def names_staff(header: str) -> bool:
    """Whether a header asks who examined or signed."""
    return _STAFF_HEADER.fullmatch("".join(_LETTERS.findall(fold(header)))) is not None


def names_people(header: str, sample: Evidence) -> bool:
    """Whether a column of words holds people's names or chart codes, however often each repeats."""
    letters = "".join(_LETTERS.findall(fold(header)))
    if _PERSON_HEADER.fullmatch(letters):
        return len(sample.counts) > _MOST_KINDS_OF_PATIENT or _are_known_names(sample)
    if names_staff(header) and sample.distinct_share(_has_a_common_name) >= _SOME:
        return True
    if _GROUP_HEADER.search(letters) or len(sample.counts) < _FEWEST_NAMES:
        return False
    if _are_chart_codes(sample):
        return True
    if len({key[0] for key in sample.counts}) >= _FEWEST_SURNAMES and _are_known_names(sample):
        return True
    return _is_a_crowd(sample) and _are_written_like_names(sample)


def _is_address(key: str) -> bool:
    return bool(_ADDRESS.search(key) and _STREET.search(key))


def _are_chart_codes(sample: Evidence) -> bool:
    if sample.distinct_share(_CHART_CODE.fullmatch) < _MOST:
        return False
    return _is_a_crowd(sample) or sample.distinct_share(_LONG_NUMBER.search) >= _MOST


def _is_a_crowd(sample: Evidence) -> bool:
    """Whether there are many texts and none is common, as with people."""
    if len(sample.counts) < _FEWEST_IN_A_CROWD:
        return False
    return max(sample.counts.values()) <= _LARGEST_SHARE_IN_A_CROWD * sample.total


def _are_known_names(sample: Evidence) -> bool:
    if sample.distinct_share(_names_a_group) >= _SOME:
        return False
    if sample.distinct_share(_could_be_a_name) < _MOST:
        return False
    return sample.distinct_share(_has_a_common_name) >= _SOME


def _are_written_like_names(sample: Evidence) -> bool:
    """Two or more words with capitals, which is all that shows a name that no list has."""
    if sample.distinct_share(_names_a_group) >= _SOME:
        return False
    names = [fold(text) for text in sample.cells.texts.tolist() if _is_capitalised(tidy(text))]
    return sample.share(set(names)) >= _MOST


def _is_capitalised(text: str) -> bool:
    words = _LETTERS.findall(text)
    if len(words) <= 1 or not _WESTERN_NAME.fullmatch(text):
        return False
    return bool(words[0][0].isupper() and words[-1][0].isupper())


def _could_be_a_name(key: str) -> bool:
    """The list of Chinese surnames is nearly complete. No list of Western names can be."""
    if _CHINESE_CHARACTER.match(key):
        return _is_chinese_name(key)
    return _WESTERN_NAME.fullmatch(key) is not None


def _is_chinese_name(key: str) -> bool:
    if _CHINESE_NAME.fullmatch(key):
        return key[0] in CHINESE_SURNAMES or key[:2] in CHINESE_DOUBLE_SURNAMES
    return _TRANSCRIBED_NAME.fullmatch(key) is not None


def _has_a_common_name(key: str) -> bool:
    words = _LETTERS.findall(key)
    if _is_chinese_name(key) or not WESTERN_NAMES.isdisjoint(words):
        return True
    if len(words) <= 1:
        return False
    return words[0] in TITLES or not PINYIN_SURNAMES.isdisjoint((words[0], words[-1]))


def _names_a_group(key: str) -> bool:
    return key[-1] in CHINESE_GROUP_ENDINGS or not GROUP_WORDS.isdisjoint(_LETTERS.findall(key))
