"""What a file states of a column overrules what its cells suggest."""

import re
from dataclasses import replace

from psobp_engine.tables.cells import as_text, fold
from psobp_engine.tables.column import Column
from psobp_engine.tables.inference import infer_column
from psobp_engine.tables.setup import ColumnSetup, Kind
from psobp_engine.tables.sources.grid import StatedFacts
from psobp_engine.tables.values.levels import level_key
from psobp_engine.tables.values.numbers import take_apart
from psobp_engine.tables.values.vocabulary import MISSING, SCALES, propose_meaning

# A questionnaire's labels for a code that stands in place of an answer.
_NO_ANSWER = re.compile(
    r"no (answer|response|information)|not (answered|asked|applicable|ascertained|stated|sure)"
    r"|(refus|declin)(ed|al)( to answer)?|(don['’]?t|do not) (know|remember)|dk|skipped"
    r"|missing (value|data)|拒答|拒绝(回答)?|未答|未回答|无应答|不适用|不清楚|记不清|缺失值"
)


def with_stated_facts(column: Column, facts: StatedFacts) -> Column:
    """The column with the kind, title, order of levels and value labels that its file gives."""
    kind = _stated_kind(column, facts)
    if kind != column.kind:
        column = infer_column(column.name, column.cells, kind)
    label = facts.label or column.setup.label
    setup = column.setup.but(label=label, meaning=propose_meaning(column.name, label))
    if kind == Kind.CATEGORY and facts.levels:
        setup = setup.but(levels=_in_stated_order(setup.levels, facts.levels))
    if kind == Kind.NUMBER and facts.value_labels:
        setup = _with_value_labels(setup, facts)
    return replace(column, setup=setup)


def _stated_kind(column: Column, facts: StatedFacts) -> Kind:
    if facts.is_date:
        return Kind.DATE
    if column.kind == Kind.NUMBER and facts.levels:
        used = [fold(text) for text in column.cells.texts.tolist()]
        if any(text not in MISSING and take_apart(text) is None for text in used):
            return Kind.CATEGORY  # such as 0, 1, 2 and "3 or more"
    return column.kind


def _in_stated_order(levels: tuple[str, ...], stated: tuple[str, ...]) -> tuple[str, ...]:
    """Codes that jumble a known scale, as in 初中, 小学, 大学, 高中, were given in no order."""
    places = {level_key(level): place for place, level in enumerate(stated)}
    ordered = tuple(sorted(levels, key=lambda level: places.get(level_key(level), len(stated))))
    keys = {level_key(level) for level in levels}
    is_on_a_scale = any(keys.issubset(scale) for scale in SCALES)
    if is_on_a_scale and ordered != levels[::-1]:
        return levels
    return ordered


def _with_value_labels(setup: ColumnSetup, facts: StatedFacts) -> ColumnSetup:
    """A code whose label says that there was no answer is a missing code."""
    missing_codes = list(setup.missing_codes)
    value_labels = []
    for code, label in facts.value_labels:
        if not _means_no_answer(label):
            value_labels.append((code, label))
        elif as_text(code) not in missing_codes:
            missing_codes.append(as_text(code))
    return setup.but(value_labels=tuple(value_labels), missing_codes=tuple(missing_codes))


def _means_no_answer(label: str) -> bool:
    """Of a label such as "Refused", or "Don't know/Not sure"."""
    text = fold(label)
    parts = [part.strip() for part in text.split("/")]
    if not any(character.isalpha() for character in text):  # "-" may mean negative
        return False
    return text in MISSING or all(part in MISSING or _NO_ANSWER.fullmatch(part) for part in parts)
