"""Find a model's columns in a table that names, spells and measures them in its own way."""

import re
from collections import Counter
from collections.abc import Mapping

from psobp_engine.model.attribute import Attribute
from psobp_engine.model.model import Model
from psobp_engine.tables.column import Column
from psobp_engine.tables.meaning import Meaning
from psobp_engine.tables.recipe import matching_column, read_as
from psobp_engine.tables.setup import ColumnSetup, Kind
from psobp_engine.tables.table import Table
from psobp_engine.tables.values.item_names import item_named
from psobp_engine.tables.values.level_words import same_levels
from psobp_engine.tables.values.levels import level_key
from psobp_engine.tables.values.quantities import Measure, measure_of
from psobp_engine.tables.values.vocabulary import MISSING, concept_for, concept_of, header_words

_PRESSURES = (Meaning.SYSTOLIC, Meaning.DIASTOLIC)
# Anything more, as in "systolic_previous", may make it another reading.
_PLAIN_PRESSURE = re.compile(
    r"(bp|bloodpressure|血压)?(systolic|diastolic|[sd]bp|sysbp|diabp|收缩压|舒张压|[高低]压值?)"
    r"(bp|(blood)?pressure|[sd]bp)?|tj00[78]"
)
_SMALL_CODES = frozenset("01234")  # larger ones usually stand for "unknown"
_MOST_SPELLINGS = 1000  # a column with more holds no levels, and is not worth searching


def matched_columns(
    model: Model, table: Table, mapping: Mapping[str, str] | None = None
) -> dict[str, Column]:
    """The table's column for each attribute: as `mapping` says, by name, or else by meaning.

    An attribute is left out where two columns could be it, or two attributes want one column.
    """
    mapping = mapping or {}
    found = {}
    for attribute in model.attributes:
        if attribute.name in mapping:
            found[attribute.name] = table[mapping[attribute.name]]
        elif namesake := matching_column(table, attribute.setup):
            found[attribute.name] = namesake
    free = [column for column in table.columns if column not in found.values()]
    candidates = {
        attribute.name: [column for column in free if stands_for(column, attribute)]
        for attribute in model.attributes
        if attribute.name not in found
    }
    wanted = Counter(column for columns in candidates.values() for column in columns)
    for name, columns in candidates.items():
        if len(columns) == 1 and wanted[columns[0]] == 1:
            found[name] = columns[0]
    return found


def stands_for(column: Column, attribute: Attribute) -> bool:
    """Whether the column holds this attribute under another name."""
    subject = _subject(attribute.setup)
    has_subject = subject is not None and subject == _subject(column.setup)
    has_label = not _headers(column.setup).isdisjoint(_headers(attribute.setup))
    return (has_subject or has_label) and not _may_be_coded_otherwise(column, attribute)


def _headers(setup: ColumnSetup) -> set[str]:
    return {header_words(setup.name), header_words(setup.label)} - {""}


def _subject(setup: ColumnSetup) -> Measure | Meaning | str | None:
    """What the column is about, if that is all that its header says."""
    if setup.meaning in _PRESSURES and _is_qualified_pressure(setup):
        return None
    if measure := measure_of(setup):
        return measure
    if item := item_named(setup.name) or item_named(setup.label):
        return item
    # A meaning without a label, such as a treatment or a date, covers many different columns.
    return setup.meaning if concept_for(setup.meaning).label else None


def _is_qualified_pressure(setup: ColumnSetup) -> bool:
    return any(
        not _PLAIN_PRESSURE.fullmatch(header_words(header).replace(" ", ""))
        for header in (setup.name, setup.label)
        if concept_of(header).meaning in _PRESSURES
    )


def _may_be_coded_otherwise(column: Column, attribute: Attribute) -> bool:
    """Another table's 1 and 2 need not be the model's. Only 0 for no and 1 for yes are general."""
    is_coded = attribute.choices or attribute.setup.levels
    is_a_count = attribute.meaning is Meaning.HYPERTENSIVE_PARENTS
    if is_a_count or not is_coded:
        return False
    keys = _keys(column)
    if not any(key.isdecimal() for key in keys):
        return False
    answers = same_levels(["yes", "no"], _level_of_name(attribute))
    return not (keys <= {"0", "1"} and answers)


def read_for(attribute: Attribute, column: Column, setup: ColumnSetup | None = None) -> Column:
    """The column in the attribute's unit and levels. `setup` stands in for the attribute's own."""
    setup = (setup or attribute.setup).but(unit=attribute.unit)
    if setup.kind == Kind.CATEGORY:
        known = _known_keys(setup)
        spellings = _spellings(attribute, column).items()
        new = [(text, level) for text, level in spellings if text not in known]
        setup = _without_foreign_codes(setup.but(merged=(*setup.merged, *new)), column)
    elif attribute.choices:
        spellings = _spellings(attribute, column).items()
        labels = [(float(entry), text) for text, entry in spellings]
        setup = setup.but(value_labels=(*labels, *setup.value_labels))
    return read_as(column, setup)


def _known_keys(setup: ColumnSetup) -> set[str]:
    """Of its levels, and of the spellings that are merged into them."""
    return {level_key(name) for name in (*setup.levels, *dict(setup.merged))}


def _without_foreign_codes(setup: ColumnSetup, column: Column) -> ColumnSetup:
    """1 means "yes" beside 0. Beside 0 and 2 it may mean "formerly", so it is not guessed."""
    unknown = _keys(column) - _known_keys(setup)
    if unknown.isdisjoint(_SMALL_CODES):
        return setup
    return setup.but(merged=tuple(pair for pair in setup.merged if pair[0] not in _SMALL_CODES))


def _spellings(attribute: Attribute, column: Column) -> dict[str, str]:
    """From each of the column's texts to the form's entry that it means."""
    keys = _keys(column)
    names = _level_of_name(attribute)
    spellings = same_levels(sorted(keys), names)
    if keys in ({"0", "1"}, {"0"}):  # with no 0 in sight, 1 may be the first of 1 and 2
        answers = same_levels(["yes", "no"], names)
        if len(answers) == len(("yes", "no")):
            return {"0": answers["no"], "1": answers["yes"]} | spellings
    return spellings


def _keys(column: Column) -> set[str]:
    texts = column.cells.texts[:_MOST_SPELLINGS].tolist()
    return {level_key(text) for text in texts} - MISSING


def _level_of_name(attribute: Attribute) -> dict[str, str]:
    """Every name that a level goes by. A level's own name comes last, so that it prevails."""
    setup = attribute.setup
    entries = attribute.options
    names = {title: entry for entry, title in attribute.level_titles if title and entry in entries}
    if attribute.choices:
        labels = dict(setup.value_labels)
        names |= {labels[float(entry)]: entry for entry in entries if float(entry) in labels}
        if attribute.choices == (0, 1) and not names and attribute.meaning is not Meaning.SEX:
            names = {"no": "0", "yes": "1"}
    return names | dict(setup.merged) | {level: level for level in setup.levels}
