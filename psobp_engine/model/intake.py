"""Read patients for a model, and give the reason where one cannot be answered."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial

import numpy as np

from psobp_engine.cohort.outcome import OLDEST, read_ages
from psobp_engine.cohort.roles import Study
from psobp_engine.model.model import Attribute, Model
from psobp_engine.runtime.arrays import Flags, Floats, Ints
from psobp_engine.runtime.messages import Message, Refusal
from psobp_engine.tables.cells import Cells
from psobp_engine.tables.column import Column
from psobp_engine.tables.inference import infer_column, infer_columns
from psobp_engine.tables.problems import describe_cell
from psobp_engine.tables.recipe import apply_setups, match, read_as
from psobp_engine.tables.setup import Fault, Kind, Spelling
from psobp_engine.tables.table import Table
from psobp_engine.tables.values.units import factor
from psobp_engine.tables.vocabulary import concept_of

CURRENT_AGE = "\0current age"  # the form's name for that field, which no column can have
AGE_TITLE = Message("current_age_field", "Current age")


@dataclass
class Notes:
    """Messages by row. Rows with the same cause share one message."""

    by_row: defaultdict[int, list[Message]] = field(default_factory=lambda: defaultdict(list))

    def add(self, where: Flags, write: Callable[[int], Message], cause: Ints | None = None) -> None:
        written: dict[int, Message] = {}
        rows = np.flatnonzero(where)
        causes = [0] * len(rows) if cause is None else cause[rows].tolist()
        for row, key in zip(rows.tolist(), causes, strict=True):
            if key not in written:
                written[key] = write(row)
            self.by_row[row].append(written[key])

    def __getitem__(self, row: int) -> list[Message]:
        return self.by_row.get(row, [])


@dataclass(frozen=True)
class Patients:
    values: Floats  # all NaN in a refused row
    entered: Floats
    current_age: Floats  # NaN where none is given
    refused: Flags
    reasons: Notes  # each with the "field" to blame, where there is one
    assumed: Notes


def find_columns(
    model: Model, table: Table, mapping: Mapping[str, str] | None = None
) -> dict[str, Column]:
    """Each attribute's column, read as in training. Attributes without one are left out."""
    mapping = mapping or {}
    setups = [attribute.setup for attribute in model.attributes]
    absent = [s for s in setups if s.derived and s.name not in mapping and not match(table, s)]
    if absent:
        table = apply_setups(table, [*model.other_columns, *absent])
    found = {
        s.name: table[mapping[s.name]] if s.name in mapping else match(table, s) for s in setups
    }
    return {s.name: read_as(column, s) for s in setups if (column := found[s.name])}


def read_patients(
    model: Model,
    table: Table,
    current_age: str | None = None,
    mapping: Mapping[str, str] | None = None,
) -> Patients:
    if model.study == Study.FOLLOW_UP and current_age:
        mapping, current_age = {**(mapping or {}), model.names[-1]: current_age}, None
    columns = find_columns(model, table, mapping)
    if absent := [name for name in model.names if name not in columns]:
        raise Refusal(
            "columns_absent",
            "{table} lacks {n:a column|columns} that the model needs: {names}.",
            table=table.name,
            n=len(absent),
            names=absent,
        )
    age = read_ages(table[current_age]) if current_age else None
    return _check(model, [columns[name] for name in model.names], age)


def read_form(model: Model, entries: Mapping[str, str]) -> Patients:
    """One patient, from the text typed for each attribute and for `CURRENT_AGE`."""
    setups = [attribute.setup.but(spelling=Spelling()) for attribute in model.attributes]
    typed = [infer_columns([s.name], [Cells.of([entries.get(s.name, "")])])[0] for s in setups]
    columns = [read_as(column, setup) for column, setup in zip(typed, setups, strict=True)]
    age = infer_column(CURRENT_AGE, Cells.of([entries.get(CURRENT_AGE, "")]), Kind.NUMBER)
    named = Column(age.setup.but(unit="years", low=0, high=OLDEST), age.cells)
    return _check(model, columns, named)


def pressures(model: Model) -> dict[str, int]:
    """Which attributes are the "systolic" and the "diastolic" pressure."""
    return {
        concept: at
        for at, each in enumerate(model.attributes)
        for concept in (concept_of(each.setup.name).meaning, concept_of(each.setup.label).meaning)
        if concept in ("systolic", "diastolic")
        and not each.setup.levels
        and each.typical * to_mmhg(each) > 40
    }


def to_mmhg(attribute: Attribute) -> float:
    return factor(attribute.setup.unit, "mmHg") or 1.0


def form_order(model: Model) -> list[Attribute]:
    """The attributes to ask for after the age. Pressures come as they are spoken: 120 over 80."""
    asked, pair = list(model.attributes), pressures(model)
    if len(pair) == 2 and pair["diastolic"] < pair["systolic"]:
        asked.insert(pair["diastolic"], asked.pop(pair["systolic"]))
    return asked[: len(asked) - (model.study == Study.FOLLOW_UP)]


def _check(model: Model, columns: list[Column], age: Column | None) -> Patients:
    values = np.column_stack([column.values for column in columns])
    reasons, assumed = Notes(), Notes()
    follow_up = model.study == Study.FOLLOW_UP
    if follow_up:
        age = columns[-1]
        need = Message("no_age", "The current age is needed", field=age.name)
        reasons.add(age.faults == Fault.MISSING, lambda _: need)
    asked = columns[: len(columns) - follow_up]
    for attribute, column in zip(model.attributes, asked, strict=False):
        _check_cells(column, attribute.accepted, attribute, reasons)
        assumed.add(column.faults == Fault.MISSING, partial(_assumption, attribute))
    if age:
        _check_cells(age, (model.population.youngest, model.population.oldest), None, reasons)
    if asked:
        blank = np.all([column.faults == Fault.MISSING for column in asked], axis=0)
        reasons.add(blank, lambda _: Message("all_missing", "Every attribute is missing"))
    if len(pair := pressures(model)) == 2:
        upper, lower = (
            values[:, pair[name]] * to_mmhg(model.attributes[pair[name]])
            for name in ("systolic", "diastolic")
        )
        text = "The systolic pressure is not above the diastolic. Are they swapped?"
        reasons.add(
            upper <= lower, lambda _: Message("swapped", text, field=model.names[pair["systolic"]])
        )
    refused = np.zeros(len(values), bool)
    refused[list(reasons.by_row)] = True
    current = np.where(refused, np.nan, age.values if age else np.nan)
    return Patients(
        np.where(refused[:, None], np.nan, values), values, current, refused, reasons, assumed
    )


def _check_cells(
    column: Column, accepted: tuple[float, float], attribute: Attribute | None, reasons: Notes
) -> None:
    title = attribute.title if attribute else AGE_TITLE

    def blamed(message: Message) -> Message:
        return Message(
            message.code,
            message.template,
            **message.values | {"field": column.name, "column": title},
        )

    def outside(row: int) -> Message:
        values = {"column": title, "text": column.cells[row][:40]}
        if attribute and column.kind == Kind.CATEGORY:
            text = "{column}: “{text}” is a level that the model has not seen. It knows {levels}"
            return blamed(Message("unknown_level", text, levels=attribute.setup.levels, **values))
        text = (
            "{column}: {text} is outside the data that the model learnt from ({low:.4g} to "
            "{high:.4g})"
        )
        return blamed(Message("outside", text, low=accepted[0], high=accepted[1], **values))

    faults, causes = column.faults, column.cells.codes.astype(np.int64)
    beyond = (
        (column.values < accepted[0])
        | (column.values > accepted[1])
        | (faults == Fault.IMPLAUSIBLE)
    )
    reasons.add(beyond, outside, causes)
    bad = np.isin(faults, (Fault.UNREADABLE, Fault.AMBIGUOUS))
    reasons.add(bad, lambda row: blamed(describe_cell(column, row)), causes)


def _assumption(attribute: Attribute, _row: int) -> Message:
    return Message(
        "assumed",
        "{column} is missing; assumed {value}",
        column=attribute.title,
        value=attribute.typical_text,
    )
