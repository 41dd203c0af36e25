"""The usual items of a check-up, under the many names that laboratories and years give them."""

import re
from functools import lru_cache

from psobp_engine.tables.values.vocabulary import bracketed_parts, header_words

_CHOLESTEROL = "(c|chol|cholesterol|胆固醇)?"
# Each pattern matches the whole of a header's letters.
_SPELLINGS = {
    "waist": "waist(circumference)?|腰围",
    "hip": "hip(circumference)?|臀围",
    "glucose": "glu|(blood)?glucose|bloodsugar|葡萄糖|血糖",
    "fasting glucose": "fasting(blood|plasma)?(glucose|sugar)|f[pb]g|fbs|空腹(血糖|血?葡萄糖)",
    "hba1c": "hba1c|a1c|糖化血红蛋白(a1c)?",
    "cholesterol": "tc|t?cho|(t|tot)?chol|(total)?cholesterol|总?胆固醇",
    "hdl": f"(hdl|高密度脂蛋白){_CHOLESTEROL}",
    "ldl": f"(ldl|低密度脂蛋白){_CHOLESTEROL}",
    "triglycerides": "tg|trig|triglycerides?|甘油三[酯脂]|三酰甘油",
    "uric acid": "s?ua|uricacid|urate|血?尿酸",
    "creatinine": "s?cr|cre|creat?|creatinine|血?肌酐",
    "urea nitrogen": "bun|(blood)?ureanitrogen|血?尿素氮",
    "alt": "alt|s?gpt|谷丙转氨酶|丙氨酸(氨基转移酶|转氨酶)",
    "ast": "ast|s?got|谷草转氨酶|天门?冬氨酸(氨基转移酶|转氨酶)",
    "ggt": "ggt|γgt|[γr]?谷氨酰基?转[肽移]酶",
    "bilirubin": "tbil|totalbilirubin|总胆红素",
    "homocysteine": "hcy|homocysteine|同型半胱氨酸",
    "haemoglobin": "hg?b|ha?emoglobin|血红蛋白(浓度)?",
    "white cells": "wbc|白细胞(计数|总?数)?",
    "platelets": "plt|platelets?(count)?|血小板(计数|总?数)?",
    "urine protein": "urineprotein|proteinuria|尿蛋白质?",
    "hypertension in the family": "高血压家族史|家族高血压病?史|家族史高血压",
}
_ITEMS = {
    item: re.compile(f"(serum|plasma|血清|血浆|是否有?)?({pattern})(测定)?")
    for item, pattern in _SPELLINGS.items()
}
_FASTING_GLUCOSE_PARTS = {"fasting glucose", "glucose"}  # as in 空腹血糖(GLU)


@lru_cache(maxsize=4096)
def item_named(header: str) -> str | None:
    """The item, if the header says no more. Its brackets may name it again: 甘油三酯(TG)."""
    if item := _item_of(header):
        return item
    items = {_item_of(part) for part in bracketed_parts(header)}
    if items == _FASTING_GLUCOSE_PARTS:
        return "fasting glucose"
    return items.pop() if len(items) == 1 else None


def _item_of(header: str) -> str | None:
    letters = header_words(header).replace(" ", "")
    return next((item for item, pattern in _ITEMS.items() if pattern.fullmatch(letters)), None)
