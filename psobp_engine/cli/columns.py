"""The options that change a column's set-up, or add a column."""

import re
from argparse import Namespace
from collections.abc import Callable

from psobp_engine.cli.syntax import assignments, comma_separated
from psobp_engine.runtime.messages import Refusal
from psobp_engine.tables.choices import typed_value_labels
from psobp_engine.tables.codes import keeping
from psobp_engine.tables.derived import SOURCE_KINDS
from psobp_engine.tables.editing.edits import add_column, set_up
from psobp_engine.tables.meaning import CHOOSABLE, Meaning
from psobp_engine.tables.problems import ONE_UNIT
from psobp_engine.tables.setup import ColumnSetup, Derivation, Kind, UnitMix
from psobp_engine.tables.table import Table
from psobp_engine.tables.values.mixed_units import possible_mixes
from psobp_engine.tables.values.units import AS_WRITTEN, time_unit_named, unit_named

NO_FOUND_CODES = "none"  # given to --missing, it keeps the codes that were found as values


def apply_column_options(table: Table, args: Namespace) -> Table:
    # A new kind starts the set-up afresh, so it goes first.
    table = _change_setups(table, "--kind", args.kind, _with_kind)
    table = _change_setups(table, "--unit", args.unit, _with_unit)
    table = _change_setups(table, "--missing", args.missing, _with_missing_codes)
    table = _change_setups(table, "--labels", args.labels, _with_value_labels)
    for name, formula in assignments("--derive", args.derive):
        table = add_column(table, len(table.columns), name, _parse_formula(formula))
    # Meanings go last, so that a derived column can be given one too.
    return _change_setups(table, "--meaning", args.meaning, _with_meaning)


def _change_setups(
    table: Table, option: str, texts: list[str], change: Callable[[ColumnSetup, str], ColumnSetup]
) -> Table:
    for name, value in assignments(option, texts):
        setup = change(table[name].setup, value)
        table = set_up(table, table.names.index(setup.name), setup)
    return table


def _with_kind(setup: ColumnSetup, value: str) -> ColumnSetup:
    if value not in list(Kind):
        raise _unknown_value("kind", value)
    return setup.but(kind=Kind(value))


def _with_unit(setup: ColumnSetup, value: str) -> ColumnSetup:
    """The unit is that of bare numbers. It becomes the column's only if the column has none."""
    if setup.spelling.mix:
        return _with_mix_settled(setup, setup.spelling.mix, value)
    if value == AS_WRITTEN:
        return setup.but(spelling=setup.spelling.but(bare_unit=AS_WRITTEN))
    unit = unit_named(value) or time_unit_named(value)
    if not unit:
        raise _unknown_value("unit", value)
    return setup.but(unit=setup.unit or unit, spelling=setup.spelling.but(bare_unit=unit))


def _with_mix_settled(setup: ColumnSetup, mix: UnitMix, value: str) -> ColumnSetup:
    """Both units, the wanted one first. That alone will do where the other is beyond doubt."""
    if value == ONE_UNIT:
        return setup.but(spelling=setup.spelling.but(mix=mix.but(is_confirmed=False)))
    wanted = [unit_named(unit) or unit for unit in value.split("+")]
    offered = possible_mixes(mix)
    mixes = [*offered, *(each.but(into=each.other_unit) for each in offered)]
    chosen = [each for each in mixes if wanted in ([each.into], [each.into, each.other_unit])]
    if len(chosen) != 1:
        raise Refusal(
            "bad_mix",
            "{column} seems to mix two units. For it, --unit takes: {choices}.",
            column=setup.name,
            choices=[*(each.both_units for each in offered), ONE_UNIT],
        )
    confirmed = chosen[0].but(is_confirmed=True)
    if setup.unit not in ("", confirmed.into):
        setup = setup.but(low=None, high=None)  # they were in the other unit
    spelling = setup.spelling.but(bare_unit=confirmed.into, mix=confirmed)
    return setup.but(unit=confirmed.into, spelling=spelling)


def _with_missing_codes(setup: ColumnSetup, value: str) -> ColumnSetup:
    """The codes join those of a file or a saved set-up. An empty list clears them all."""
    codes = tuple(comma_separated(value))
    if not codes:
        return setup.but(missing_codes=())
    if NO_FOUND_CODES in codes and setup.found_codes:
        setup = keeping(setup, setup.found_codes)
        codes = tuple(code for code in codes if code != NO_FOUND_CODES)
    return setup.but(missing_codes=tuple(dict.fromkeys((*setup.missing_codes, *codes))))


def _with_value_labels(setup: ColumnSetup, value: str) -> ColumnSetup:
    return setup.but(value_labels=typed_value_labels(value))


def _with_meaning(setup: ColumnSetup, value: str) -> ColumnSetup:
    if value not in CHOOSABLE:
        raise Refusal(
            "bad_meaning",
            "--meaning does not take “{value}”. The meanings are: {meanings}.",
            value=value,
            meanings=", ".join(CHOOSABLE),  # a message would cut a list short
        )
    return setup.but(meaning=Meaning(value))


def _unknown_value(option: str, value: str) -> Refusal:
    return Refusal("bad_option", "“{value}” is not a known {option}.", value=value, option=option)


def _parse_formula(formula: str) -> Derivation:
    functions = "|".join(SOURCE_KINDS)
    call = re.fullmatch(rf"(?P<function>{functions})\((?P<sources>.*)\)", formula)
    if not call:
        raise Refusal(
            "bad_formula",
            "“{formula}” is not age(BIRTH,DATE), bmi(WEIGHT,HEIGHT), systolic(COL) or "
            "diastolic(COL).",
            formula=formula,
        )
    sources = comma_separated(call["sources"])
    return Derivation.model_validate({"formula": call["function"], "sources": sources})
