"""The headers and words that clinics use, in Chinese and English, and the paper's field codes."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from psobp_engine.runtime.messages import Message
from psobp_engine.tables.cells import fold
from psobp_engine.tables.meaning import Meaning
from psobp_engine.tables.setup import ColumnSetup
from psobp_engine.tables.values.units import unit_named


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split("|"))


# These words are all folded. The first of the missing ones is the empty cell.
MISSING = _words(
    "|-|--|---|—|——|–|/|\\|?|??|.|*|na|n/a|n.a.|n.a|#n/a|<na>|nan|nat|null|\\n|undefined|unknown"
    "|missing|not measured|not done|not recorded|not known|not available|no data|don't know|refused"
    "|未查|弃查|拒查|未测|未检|拒检|弃检|未做|未填|不详|未知|缺失|缺|空|不知道|未测量|未检查"
)
# The missing ones that speak of something that happened. "NA" may only mean "does not apply".
UNSURE = _words("?|??|unknown|not known|don't know|refused|不详|未知|不知道")
YES = _words(
    "1|yes|y|true|t|是|有|患病|发病|已发病|确诊|已确诊|阳性|高血压|患高血压|有高血压|新发|发生"
    "|onset|case|event|positive|hypertension|hypertensive|diagnosed|incident"
)
NO = _words(
    "0|no|n|false|f|否|无|未患病|未发病|未确诊|正常|健康|阴性|healthy|censored|negative|none|control"
    "|非高血压|无高血压|血压正常|未发生|删失|截尾|normal|normotensive|normotension|no hypertension"
    "|no event|no onset|not diagnosed"
)
# The answers that mean nothing without their question.
BARE_ANSWERS = _words("1|yes|y|true|t|是|有|0|no|n|false|f|否|无")
# How a row of totals or averages begins.
TOTALS = re.compile(
    r"(合 ?计|总 ?计|小 ?计|共计|汇总|平均值?|均值|(grand |sub ?)?totals?|sum|average|mean)"
    r"([ :(].*|[0-9].*)?"
)

# Levels that have a natural order, lowest first.
SCALES = tuple(
    scale.split("|")
    for scale in (
        "文盲|小学|初中|高中|中专|大专|大学|本科|硕士|研究生|博士",
        "无|否|不|从不|已戒|偶尔|有时|经常|每天|有|是",
        "很差|差|较差|一般|较好|好|良好|很好",
        "无|低|轻|轻度|中|中度|中等|高|重|重度",
        "none|primary|middle school|secondary|high school|college|university|postgraduate",
        "no|none|never|former|rarely|occasionally|sometimes|weekly|often|daily|current|yes",
        "very poor|poor|fair|good|very good|excellent",
        "none|low|light|mild|medium|moderate|high|heavy|severe",
    )
)


class PlausibleRange(NamedTuple):
    """Wide enough for any living person, so that what lies outside is a slip or a code."""

    low: float
    high: float


@dataclass(frozen=True)
class Concept:
    """How headers express a meaning, and what is usual for a column that has it."""

    meaning: Meaning
    pattern: str  # matches the whole header, folded and without its unit or punctuation
    label: str = ""  # give it by position, which is where the translations look for it
    unit: str = ""
    plausible: PlausibleRange | None = None


class SplitHeader(NamedTuple):
    stem: str
    unit: str


_UNIT = r"(days?|d|weeks?|wks?|months?|mos?|years?|yrs?)"  # of a length of time
_ARM = r"((left|right|l|r)(arm)?)?"
_READING = rf"{_ARM}[1-4]?"  # one of a visit's, as in sbp2
_HUMAN_AGES = PlausibleRange(0.0, 120.0)
# A header gets the first concept that matches it.
_CONCEPTS = (
    Concept(
        Meaning.IDENTIFIER,
        r"(patient|person|subject|record|study|case|sample|participant|row)?(id|no|number)|pid"
        r"|mrn|uuid|seqn|randid|index|row|(patient|full|first|last|sur)?name|(tele)?phone(number)?|email"
        r"|address|.*(编号|序号|卡号|档案号|体检号|门诊号|住院号|病历号|姓名|电话|住址|地址)"
        r"|身份证.*|手机.*|.*[^a-z]id",
    ),
    Concept(Meaning.BIRTH, r"(dateof)?birth(date|day|year)?|born|dob|yearofbirth|出生.*|生日"),
    Concept(
        Meaning.LAST_HEALTHY,
        r"(age|date|time|days|weeks|months|years)?(at|of|to)?last(seen|known)?"
        r"(healthy|normal|normotensive|negative)(bp)?(visit|exam|check(up)?|reading|screen(ing)?)?"
        r"(age|date|time)?(in)?(days?|weeks?|months?|years?)?"
        r"|(末次|最后).*(正常|健康|阴性)(时|体检)?的?(年龄|日期|时间)",
        "Age last healthy",
    ),
    Concept(
        Meaning.FOLLOW_UP,
        rf"((lengthof)?followup|fu|survival|surv|observation|event)?(time|duration)(in)?{_UNIT}?"
        rf"|(lengthof)?followup(length|period)?{_UNIT}?|(fu|survival|surv){_UNIT}|p(erson)?years"
        r"|(time|days|weeks|months|years)(of)?(event|onset|diagnosis|followup|followed)"
        rf"|(time|{_UNIT})to(event|onset|diagnosis|hypertension|htn){_UNIT}?"
        r"|(随访|生存|观察)(时间|时长|年限|周?期|[天周月年]数)(个?[天日周月年])?",
    ),
    Concept(
        Meaning.VISIT_TIME,
        r"(visit|exam|checkup|survey|calendar)?year(month)?|(体检|检查|调查|就诊)?(年份?|年度|年月)"
        rf"|(time|{_UNIT})(since|from|after)(first|baseline|entry|enrol).*|(visit|study)day",
    ),
    Concept(Meaning.VISIT_MONTH, r"(visit|exam|checkup|survey)?month|(体检|检查|调查|就诊)?月份?"),
    Concept(Meaning.DATE, r".*(日期|时间)|date.*|.*date"),
    Concept(
        Meaning.ONSET_AGE,
        r"(onset|diagnosis|dx)age|age(at|of)?(onset(found)?|diagnosis|dx|end)|ageatonsetorlastvisit"
        r"|.*(发病|患病|确诊|起病|患高血压).*年龄",
        "Onset age",
        unit="years",
        plausible=_HUMAN_AGES,
    ),
    Concept(
        Meaning.LAST_AGE,
        r"last(seen|visit)?age|age(at)?last.*|(末次|最后|随访|终点).*年龄",
        "Age last seen",
        unit="years",
        plausible=_HUMAN_AGES,
    ),
    Concept(
        Meaning.AGE,
        r"(current|exam|baseline|entry)?age|age(at|in)?(exam|baseline|entry|survey|visit|now|years)"
        r"|(当前|现|体检|基线|入组|检查)?时?年龄",
        "Age",
        unit="years",
        plausible=_HUMAN_AGES,
    ),
    Concept(
        Meaning.EVENT,
        r"event|onset|status|outcome|(has|incident)?(hypertension|htn)|hypertensive|diagnosed|case"
        r"|(event|onset|outcome)(status|flag|indicator)"
        r"|(是否)?(发病|患病|确诊|患?有?高血压)|(随访)?结局|(发病|终点)?事件",
    ),
    Concept(
        Meaning.NO_EVENT,
        r"(is|right)?cens(or|ored|oring)?(flag|indicator|status)?|cnsr|(event|disease)free"
        r"|(still)?healthy|normotensive|no(event|onset|hypertension)"
        r"|(是否)?(删失|截尾|未发病|未患病)(标记|状态)?",
    ),
    Concept(
        Meaning.TREATMENT,
        r".*(antihypertensive|bpmed|降压药|降压治疗).*"
        r"|(on)?(bp|bloodpressure|htn|hypertension)(drugs?|med(ication)?s?|treat(ed|ment)|rx)"
        r"|(treated|treatment)for(bp|htn|hypertension)|(是否)?(服用?)?高血压(用?药物?|治疗)",
    ),
    Concept(
        Meaning.AFTERMATH,
        r".*(durationof(hypertension|disease)|yearssince(onset|diagnosis)"
        r"|followup|timeto(event|onset)|last(healthy|normal|normotensive)|(?<!糖尿病)病程|随访).*",
    ),
    Concept(
        Meaning.DIAGNOSIS,
        r"(known|diagnosed|prevalent|prev|historyof|hx|dx)(hypertension|htn|hyp)"
        r"|(hypertension|htn)(history|hx|diagnos(is|ed)|dx)|diagnos[ie]s(name|code)?|icd(10)?(code)?"
        r"|(既往)?高血压(病?史|诊断)|既往高血压|既往病?史|(疾病|临床|主要)?诊断(名称|编码)?|疾病名称",
    ),
    Concept(Meaning.SEX, r"sex|gender|性别|brd004", "Sex"),
    Concept(Meaning.EDUCATION, r"education(level)?|文化程度|学历|brd007", "Education"),
    Concept(
        Meaning.WEIGHT, r"(body)?weight|体重|tj010", "Weight", plausible=PlausibleRange(2.0, 600.0)
    ),
    Concept(Meaning.HEIGHT, r"height|身高", "Height"),
    Concept(
        Meaning.BMI,
        r"bmi|bodymassindex|体重指数|体质指数",
        "BMI",
        unit="kg/m²",
        plausible=PlausibleRange(8.0, 100.0),
    ),
    Concept(Meaning.DIET, r"diet|饮食(习惯)?|tj023", "Diet"),
    Concept(Meaning.SMOKING, r"smok(ing|er|e)|(是否)?[吸抽]烟(状况|情况|史)?|tj025", "Smoking"),
    Concept(
        Meaning.DRINKING, r"drinking|alcohol|(是否)?(饮|喝)酒(频率|状况|情况|史)?|tj028", "Drinking"
    ),
    Concept(
        Meaning.DIASTOLIC,
        rf".*diastolic.*|{_ARM}(dbp|diabp){_READING}|.*(低压值?|舒张压)([左右].?|[1-4])?|tj007",
        "Diastolic pressure",
        unit="mmHg",
        plausible=PlausibleRange(20.0, 200.0),
    ),
    Concept(
        Meaning.SYSTOLIC,
        rf".*systolic.*|{_ARM}(sbp|sysbp){_READING}|.*(高压值?|收缩压)([左右].?|[1-4])?|tj008",
        "Systolic pressure",
        unit="mmHg",
        plausible=PlausibleRange(50.0, 300.0),
    ),
    Concept(Meaning.GLUCOSE, r"(blood)?glucose|血糖", "Glucose"),
    Concept(Meaning.CHOLESTEROL, r"totalcholesterol|totchol|总胆固醇", "Total cholesterol"),
    Concept(
        Meaning.HEART_RATE,
        r"heartrate|pulse|心率|脉搏",
        "Heart rate",
        unit="bpm",
        plausible=PlausibleRange(20.0, 250.0),
    ),
    Concept(Meaning.DIABETES, r"diabetes|糖尿病", "Diabetes"),
    Concept(Meaning.CIGARETTES, r"cigarettes(per|a)day|日吸烟量", "Cigarettes a day"),
    Concept(Meaning.FAMILY_HISTORY, r"familyhistory|家族史", "Family history"),
    Concept(
        Meaning.HYPERTENSIVE_PARENTS,
        r"(numberof)?(parentswith(hypertension|htn)|hypertensiveparents)|父母患?高血压人?数",
        "Parents with hypertension",
    ),
)
_CONCEPT_BY_MEANING = {concept.meaning: concept for concept in _CONCEPTS}
_UNKNOWN = Concept(Meaning.NONE, "")

_BRACKETED_UNIT = re.compile(r"(?P<stem>.+?) ?[(\[](?P<unit>[^()\[\]]+)[)\]]")  # weight (kg)
_SUFFIXED_UNIT = re.compile(r"(?P<stem>.+?)[_ /,]+(?P<unit>[^_ ,]+)")  # weight_kg
_ENDS_IN_ID = re.compile(r"[ _.-]id$")  # "village id", but not "lipid"
_PUNCTUATION = re.compile(r"[\W_]+")
# "left systolic" says more than its concept's label does.
_PRESSURE = r"(systolic|diastolic|[sd]bp|sysbp|diabp)"
_QUALIFIED_PRESSURE = re.compile(rf".+{_PRESSURE}.*|{_PRESSURE}.+")
_TIME_UNITS = {
    "days": r"days?(?![a-z])|[(_ /]d\)?$|天|日(?!期)",
    "weeks": r"w(ee)?ks?(?![a-z])|[(_ /]w\)?$|周(?![岁期])",
    "months": r"months?(?![a-z])|[(_ /](mo|mos|mon|mths?|m)\)?$|月",
    "years": r"y(ea)?rs?(?![a-z])|[(_ /]y\)?$|年(?![龄度])",
}
_WORD_START = re.compile(r"(?<=[a-z])(?=[A-Z])")  # daysToEvent
# "10-year follow-up" and "2015年随访时间" name a study, and not the unit.
_COUNTED_TIME = re.compile(r"[0-9一二三四五六七八九十两]+[- _]?(years?|yrs?|months?|年|个月)")
_LEGEND_ENTRY = re.compile(r"(?P<code>[01]) ?[=:] ?(?P<answer>[^,;/、)\]0-9]+)")  # 1=yes
_ABSENCE = re.compile(
    r"censor|\bcens\b|cnsr|\b(free|healthy|normal|normotensive|without|lost)\b"
    r"|(?<!/)\b(no|not|non) [a-z]|删失|截尾|失访|正常|健康|[未非]|(?<!有)无"
)
_LONGEST_HEADER = 100  # characters that are matched; the patterns are slow on a paragraph


def split_unit(header: str) -> SplitHeader:
    """A folded header without the unit that it states, and that unit."""
    folded = fold(header)
    bracketed = _BRACKETED_UNIT.fullmatch(folded)
    if bracketed and (unit := unit_named(bracketed["unit"])):
        return SplitHeader(bracketed["stem"], unit)
    suffixed = _SUFFIXED_UNIT.fullmatch(folded)
    # One letter, as in "vitamin g" or "group_m", is more likely a part of the name.
    if suffixed and len(suffixed["unit"]) > 1 and (unit := unit_named(suffixed["unit"])):
        return SplitHeader(suffixed["stem"], unit)
    return SplitHeader(folded, unit="")


@lru_cache(maxsize=4096)
def header_words(header: str) -> str:
    """The folded words of a header without its unit: "sbp last" of "sbpLast (mmHg)"."""
    spaced = _WORD_START.sub(" ", header[:_LONGEST_HEADER])
    split = split_unit(spaced)
    is_a_time = split.unit in _TIME_UNITS  # as in "drinks last week", where it is no unit
    return _PUNCTUATION.sub(" ", fold(spaced) if is_a_time else split.stem).strip()


@lru_cache(maxsize=4096)
def concept_of(header: str) -> Concept:
    """The concept that a header or label names. Its meaning is NONE if there is none."""
    stem = split_unit(header[:_LONGEST_HEADER]).stem
    if _ENDS_IN_ID.search(stem):
        return concept_for(Meaning.IDENTIFIER)
    concept = _first_concept(stem)
    if concept is _UNKNOWN:
        concept = _concept_named_twice(stem)
    if concept.meaning not in (Meaning.NONE, Meaning.AFTERMATH, Meaning.TREATMENT):
        return concept
    # A header of the outcome may need its unit to make sense, or may end in a legend.
    whole = _first_concept(_before_legend(fold(header[:_LONGEST_HEADER])))
    is_outcome = whole.meaning in (Meaning.FOLLOW_UP, Meaning.EVENT, Meaning.NO_EVENT)
    dates_a_visit = whole.meaning in (Meaning.VISIT_TIME, Meaning.VISIT_MONTH)  # as exam_year does
    return whole if is_outcome or dates_a_visit else concept


def _first_concept(stem: str) -> Concept:
    letters = _PUNCTUATION.sub("", stem)
    for concept in _CONCEPTS:
        if re.fullmatch(concept.pattern, letters):
            return concept
    return _UNKNOWN


def _concept_named_twice(stem: str) -> Concept:
    """As in 收缩压(SBP). Brackets that say anything else may make it another thing."""
    concepts = {_first_concept(part) for part in bracketed_parts(stem)}
    return concepts.pop() if len(concepts) == 1 else _UNKNOWN


def bracketed_parts(header: str) -> tuple[str, ...]:
    """What stands before a header's last brackets and what within, its unit aside; or nothing."""
    bracketed = _BRACKETED_UNIT.fullmatch(split_unit(header[:_LONGEST_HEADER]).stem)
    return bracketed.groups() if bracketed else ()


def _before_legend(folded: str) -> str:
    entry = _LEGEND_ENTRY.search(folded)
    return folded[: entry.start()] if entry else folded


def propose_meaning(name: str, label: str = "") -> Meaning:
    """From the header or, where that says nothing, from the label."""
    from_name = concept_of(name).meaning
    if from_name is not Meaning.NONE:
        return from_name
    return concept_of(label).meaning


def time_unit_in(header: str) -> str:
    """The unit that the header of a length of time names, as in "days_to_event" or "随访月数"."""
    folded = _COUNTED_TIME.sub("", fold(_WORD_START.sub(" ", header)))
    named = [unit for unit, pattern in _TIME_UNITS.items() if re.search(pattern, folded)]
    return named[0] if len(named) == 1 else ""


def may_mark_absence(header: str) -> bool:
    """Whether 1 or "yes" may mean no onset, as under "htn_free" or "status (0=event)"."""
    folded = fold(_WORD_START.sub(" ", header[:_LONGEST_HEADER]).replace("_", " "))
    legend = {entry["code"]: entry["answer"].strip() for entry in _LEGEND_ENTRY.finditer(folded)}
    if legend.get("1") in YES - BARE_ANSWERS:
        return False
    if legend.get("1", "yes") not in YES or legend.get("0", "no") not in NO:
        return True
    return _ABSENCE.search(_before_legend(folded)) is not None


def concept_for(meaning: Meaning) -> Concept:
    """The label, unit and range that go with a meaning."""
    if meaning is Meaning.EXAM_AGE:
        return concept_for(Meaning.AGE)
    return _CONCEPT_BY_MEANING.get(meaning, _UNKNOWN)


_HISTORY_TITLES = {
    Meaning.MEAN_SYSTOLIC: Message("label", "Mean systolic"),
    Meaning.MEAN_DIASTOLIC: Message("label", "Mean diastolic"),
    Meaning.EARLIER_VISITS: Message("label", "Earlier visits"),
}


def title_for(setup: ColumnSetup) -> Message | str:
    """What a clinician reads: the column's label, its meaning's label, or its header tidied.

    A meaning's label comes as a message, so that it is translated.
    """
    if setup.meaning in _HISTORY_TITLES:
        return _HISTORY_TITLES[setup.meaning]
    usual_label = concept_for(setup.meaning).label
    if setup.label:
        return Message("label", usual_label) if setup.label == usual_label else setup.label
    header = split_unit(setup.name)
    if not setup.name.isascii():  # it is in the clinic's own words already
        return header.stem if header.unit else setup.name
    if usual_label and not _QUALIFIED_PRESSURE.fullmatch(header.stem):
        return Message("label", usual_label)
    unfolded_stem = setup.name[: len(header.stem)]
    words = unfolded_stem.replace("_", " ")
    return words[:1].upper() + words[1:]
