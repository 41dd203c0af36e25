"""The headers that show how an export is laid out, in Chinese and English."""

import re

from psobp_engine.tables.column import Column
from psobp_engine.tables.meaning import Meaning
from psobp_engine.tables.table import Table
from psobp_engine.tables.values.vocabulary import split_unit

# Each pattern matches the whole of a header's `name_key`.
PERSON = re.compile(
    r"(patient|person|subject|participant|pat|subj|member|resident)(id|no|number|code)?"
    r"|pid|mrn|eid|seqn|randid|.*(档案编?号|病历号|病案号)|.*身份证.*|证件编?号码?"
    r"|(患者|病人|人员|个人|居民)(编号|编码|号|id)"
)
PLAIN_IDENTIFIER = re.compile(r"id|编号|.*卡号")
# Two people may share a name, and each visit may get a new number.
WEAK_IDENTIFIER = re.compile(
    r".*name|.*姓名|(visit|exam|encounter|sample|record|order)(id|no|number)"
    r"|(体检|就诊|检查|门诊|住院|处方|样本)编?号"
)
NEVER_A_PERSON = re.compile(
    r"row(id|no|number)?|index|no|number|.*序号|.*(phone|email|address|电话|手机|住址|地址).*"
    r"|(item|test|drug|site|clinic|village|doctor)(id|no|code|name)|(项目|药品|机构|医生)编[号码]"
)

VISIT_DATE = re.compile(
    r"(dateof)?(visit|exam(ination)?|checkup|encounter|survey|measure(ment|d)?|test|followup)"
    r"(date|time|on|at)?|date|(体检|检查|就诊|随访|测量|调查|检验|访视)?(日期|时间)"
)
# Dates of a person's life or record, on which nothing need have been measured.
OTHER_DATE = re.compile(
    r".*(regist|enrol|death|died|creat|updat|export|print|建档|登记|注册|入组|死亡|更新|导出|打印).*"
)

ITEM_NAME = re.compile(
    r"(item|test|lab|measure(ment)?|observation|variable|parameter|indicator|analyte)"
    r"(name|label|type)?|description|(体检|检查|检验|检测)?(项目|指标|细项)(名称?)?"
)
ITEM_CODE = re.compile(r"(item|test|lab|loinc)(code|id)|code|(项目|指标)(代码|编码|编号)")
ITEM_VALUE = re.compile(
    r"(item|test|lab|measured|observation|result)?(value|result)(num)?|reading"
    r"|(体检|检查|检验|检测|测量|项目|指标)?(结果值?|数?值)"
)
ITEM_UNIT = re.compile(r"(item|result|value)?(units?|uom)|(结果|计量|项目)?单位")

DRUG = re.compile(
    r"(drug|medication|medicine|med|prescription|rx|generic|treatment)s?(name)?|atc(code)?"
    r"|(药品|药物|用药|处方|医嘱)(通用)?(名称?|内容)?|药名|通用名称?"
)
DISEASE = re.compile(r"(disease|condition|problem|dx)(name|code)?|疾病(编码)?|病名|.*诊断(结果)?")

_PUNCTUATION = re.compile(r"[\W_]+")
_PRESSURES = (Meaning.SYSTOLIC, Meaning.DIASTOLIC)


def name_key(header: str) -> str:
    """A header without its unit, letter case or punctuation."""
    stem = split_unit(header).stem
    return _PUNCTUATION.sub("", stem) or stem


def is_headed(column: Column, pattern: re.Pattern[str]) -> bool:
    return pattern.fullmatch(name_key(column.name)) is not None


def first_headed(table: Table, pattern: re.Pattern[str]) -> Column | None:
    return next((column for column in table.columns if is_headed(column, pattern)), None)


def has_meaning(table: Table, *meanings: Meaning) -> bool:
    return any(column.setup.meaning in meanings for column in table.columns)


def has_pressure(table: Table) -> bool:
    return has_meaning(table, *_PRESSURES)
