"""The headers and words that clinics use, in Chinese and English, and the paper's field codes."""

import re
from dataclasses import dataclass
from functools import lru_cache

from psobp_engine.runtime.messages import Message
from psobp_engine.tables.cells import fold
from psobp_engine.tables.meaning import Meaning
from psobp_engine.tables.setup import ColumnSetup
from psobp_engine.tables.values.units import unit_named


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split("|"))


MISSING = _words(
    "|-|--|---|—|——|–|/|\\|?|??|.|*|na|n/a|n.a.|n.a|#n/a|<na>|nan|nat|null|\\n|undefined|unknown"
    "|missing|not measured|not done|not recorded|not known|not available|no data|don't know|refused"
    "|未查|弃查|拒查|未测|未检|拒检|弃检|未做|未填|不详|未知|缺失|缺|空|不知道|未测量|未检查"
)
YES = _words(
    "1|yes|y|true|t|是|有|患病|发病|已发病|确诊|已确诊|阳性|高血压|onset|case|event|positive"
)
NO = _words(
    "0|no|n|false|f|否|无|未患病|未发病|未确诊|正常|健康|阴性|healthy|censored|negative|none|control"
)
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
        "none|primary|less than 9th grade|9-11th grade|0-11 years|middle school|secondary"
        "|high school|some college|college|college graduate|university|postgraduate",
        "no|none|never|former|rarely|less than weekly|occasionally|sometimes|1-2 days a week"
        "|weekly|3+ days a week|often|daily|current|yes",
        "very poor|poor|fair|good|very good|excellent",
        "none|low|light|mild|medium|moderate|high|heavy|severe",
    )
)


@dataclass(frozen=True)
class Concept:
    """What a header means. `pattern` matches the whole header, folded and without punctuation."""

    meaning: Meaning
    pattern: str
    label: str = ""
    unit: str = ""
    plausible: tuple[float, float] | None = None


_AGE = (0.0, 120.0)
_CONCEPTS = (
    Concept(
        Meaning.IDENTIFIER,
        r"(patient|person|subject|record|study|case|sample|participant|row)?(id|no|number)|seqn|pid"
        r"|randid|mrn|uuid|index|row|(patient|full|first|last|sur)?name|(tele)?phone(number)?|email"
        r"|address|.*(编号|序号|卡号|档案号|体检号|门诊号|住院号|病历号|姓名|电话|住址|地址)"
        r"|身份证.*|手机.*|.*[^a-z]id",
    ),
    Concept(Meaning.BIRTH, r"(dateof)?birth(date|day|year)?|born|dob|yearofbirth|出生.*|生日"),
    Concept(Meaning.DATE, r".*(日期|时间)|date.*|.*date"),
    Concept(
        Meaning.ONSET_AGE,
        r"(onset|diagnosis|dx)age|age(at|of)?(onset|diagnosis|dx|end)|bpd035|ageatonsetorlastvisit"
        r"|.*(发病|患病|确诊|起病|患高血压).*年龄",
        "Onset age",
        "years",
        _AGE,
    ),
    Concept(
        Meaning.LAST_AGE,
        r"last(seen|visit)?age|age(at)?last.*|(末次|最后|随访|终点).*年龄",
        "Age last seen",
        "years",
        _AGE,
    ),
    Concept(
        Meaning.AGE,
        r"(current|exam|baseline|entry)?age|age(at|in)?(exam|baseline|entry|survey|visit|now|years)"
        r"|ridageyr|(当前|现|体检|基线|入组|检查)?时?年龄",
        "Age",
        "years",
        _AGE,
    ),
    Concept(
        Meaning.EVENT,
        r"event|onset|status|outcome|(has|incident)?(hypertension|htn)|hypertensive|diagnosed|case"
        r"|(是否)?(发病|患病|确诊|患?有?高血压)|结局",
    ),
    Concept(
        Meaning.AFTERMATH,
        r".*(antihypertensive|bpmed|durationof(hypertension|disease)|yearssince(onset|diagnosis)"
        r"|followup|timeto(event|onset)|降压药|病程|随访).*",
    ),
    Concept(Meaning.SEX, r"sex|gender|性别|brd004", "Sex"),
    Concept(Meaning.EDUCATION, r"education(level)?|文化程度|学历|brd007", "Education"),
    Concept(Meaning.WEIGHT, r"(body)?weight|体重|tj010", "Weight", "", (2.0, 600.0)),
    Concept(Meaning.HEIGHT, r"height|身高", "Height"),
    Concept(Meaning.BMI, r"bmi|bodymassindex|体重指数|体质指数", "BMI", "kg/m²", (8.0, 100.0)),
    Concept(Meaning.DIET, r"diet|饮食(习惯)?|tj023", "Diet"),
    Concept(Meaning.SMOKING, r"smok(ing|er|e)|吸烟(状况|情况)?|tj025", "Smoking"),
    Concept(Meaning.DRINKING, r"drinking|alcohol|饮酒(频率|情况)?|tj028", "Drinking"),
    Concept(
        Meaning.DIASTOLIC,
        r".*diastolic.*|dbp|diabp|.*(低压值?|舒张压)|tj007",
        "Diastolic pressure",
        "mmHg",
        (20.0, 200.0),
    ),
    Concept(
        Meaning.SYSTOLIC,
        r".*systolic.*|sbp|sysbp|.*(高压值?|收缩压)|tj008",
        "Systolic pressure",
        "mmHg",
        (50.0, 300.0),
    ),
    Concept(Meaning.GLUCOSE, r"(blood)?glucose|血糖", "Glucose"),
    Concept(Meaning.CHOLESTEROL, r"totalcholesterol|totchol|总胆固醇", "Total cholesterol"),
    Concept(Meaning.HEART_RATE, r"heartrate|pulse|心率|脉搏", "Heart rate", "bpm", (20.0, 250.0)),
    Concept(Meaning.DIABETES, r"diabetes|糖尿病", "Diabetes"),
    Concept(Meaning.CIGARETTES, r"cigarettes(per|a)day|cigsperday|日吸烟量", "Cigarettes a day"),
    Concept(Meaning.FAMILY_HISTORY, r"familyhistory|家族史", "Family history"),
)
_UNKNOWN = Concept(Meaning.NONE, "")
_BRACKETED = re.compile(r"(.+?) ?[(\[]([^()\[\]]+)[)\]]")
_SUFFIXED = re.compile(r"(.+?)[_ /,]+([^_ ,]+)")


def split_unit(header: str) -> tuple[str, str]:
    """A folded header without the unit that it states, and that unit."""
    key = fold(header)
    for form in (_BRACKETED, _SUFFIXED):
        match = form.fullmatch(key)
        unit = match and unit_named(match[2])
        if match and unit and (form is _BRACKETED or len(match[2]) > 1):
            return match[1], unit
    return key, ""


@lru_cache(maxsize=4096)
def concept_of(header: str) -> Concept:
    stem = split_unit(header[:100])[0]
    if re.search(r"[ _.-]id$", stem):
        return _CONCEPTS[0]
    key = re.sub(r"[\W_]+", "", stem)
    return next((c for c in _CONCEPTS if re.fullmatch(c.pattern, key)), _UNKNOWN)


def propose_meaning(name: str, label: str = "") -> Meaning:
    """From the header or, where that says nothing, from the label."""
    from_name = concept_of(name).meaning
    if from_name is not Meaning.NONE:
        return from_name
    return concept_of(label).meaning


def concept_for(meaning: Meaning) -> Concept:
    if meaning is Meaning.EXAM_AGE:
        return concept_for(Meaning.AGE)
    return next((concept for concept in _CONCEPTS if concept.meaning is meaning), _UNKNOWN)


def title_for(setup: ColumnSetup) -> Message | str:
    """What a clinician reads: the label, or else the header without its unit or underscores."""
    concept = concept_of(setup.name)
    if concept.label and setup.label == concept.label:
        return Message("label", concept.label)
    stem, unit = split_unit(setup.name)
    if setup.label or not setup.name.isascii():
        return setup.label or (stem if unit else setup.name)
    if concept.label and not re.fullmatch(r".+(systolic|diastolic).*|(systolic|diastolic).+", stem):
        return Message("label", concept.label)
    words = setup.name[: len(stem)].replace("_", " ")
    return words[:1].upper() + words[1:]
