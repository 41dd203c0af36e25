"""The slow work behind a recall list, which runs off the window's thread."""

from pathlib import Path
from typing import NamedTuple

from psobp_desktop.document.table_files import read_as_one
from psobp_desktop.runtime.language import say
from psobp_engine.model.batch_columns import ProposedColumns, proposed_columns
from psobp_engine.model.forecast import forecast
from psobp_engine.model.model import Model
from psobp_engine.model.recall_list import RecallList, recall_list
from psobp_engine.model.scale_doubts import scale_doubts
from psobp_engine.model.visit_intake import PatientTable, patient_table
from psobp_engine.runtime.control import Control
from psobp_engine.tables.problems import Question
from psobp_engine.tables.reading import read_table
from psobp_engine.tables.table import Table


class Source(NamedTuple):
    table: Table  # as it was read, with the units that the user has given since
    are_visits: bool
    patients: PatientTable
    proposed: ProposedColumns


def read_source(model: Model, paths: list[Path], control: Control) -> Source:
    """Several files hold visits. One is reshaped only for a model that reads visits."""
    are_several = len(paths) > 1
    if are_several or model.reads_visits:
        table = read_as_one(paths, control).table
    else:
        table = read_table(paths[0], None, control)
    return source_of(model, table, are_visits=are_several)


def source_of(model: Model, table: Table, are_visits: bool) -> Source:
    patients = patient_table(model, table, are_visits=are_visits)
    return Source(table, are_visits, patients, proposed_columns(model, patients.table))


def list_people(
    model: Model, source: Source, age_column: str | None, mapping: dict[str, str], _: Control
) -> RecallList | Question:
    """Nobody is listed while a column's unit is in doubt."""
    in_file = {name: column for name, column in mapping.items() if source.table.find(column)}
    if questions := scale_doubts(model, source.table, in_file):
        return questions[0]
    forecasts = forecast(model, source.patients.read(model, age_column, mapping))
    return recall_list(model, source.patients.table, forecasts, say)
