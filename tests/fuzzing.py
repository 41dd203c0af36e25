"""Mutation fuzzing of the readers that this project wrote. `python tests/fuzzing.py 100000`"""

import json
import random
import sys
import tempfile
import traceback
import warnings
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from mangling import (
    TEXT_PIECES,
    archive_with_a_mangled_member,
    mangled,
    mangled_bytes,
    mangled_json,
    mangled_markup,
)

from psobp_engine.cohort.proposal import propose_roles
from psobp_engine.cohort.review import review
from psobp_engine.model.answer import answer
from psobp_engine.model.batch import forecast_sheet
from psobp_engine.model.forecast import forecast
from psobp_engine.model.published import framingham_2008
from psobp_engine.model.scale_doubts import scale_doubts
from psobp_engine.model.visit_intake import patient_table
from psobp_engine.runtime.control import Control
from psobp_engine.runtime.messages import Refusal
from psobp_engine.storage import model_file
from psobp_engine.storage.project import parse_project
from psobp_engine.storage.settings_file import load_settings
from psobp_engine.storage.setup_file import load_setup
from psobp_engine.tables.cells import Cells
from psobp_engine.tables.combining.combine import combine
from psobp_engine.tables.inference import infer_column
from psobp_engine.tables.problems import question_about
from psobp_engine.tables.reading import ReadOptions, read_table, table_from
from psobp_engine.tables.setup import Kind
from psobp_engine.tables.sources import addresses, delimited, statements
from psobp_engine.tables.sources.encoding import detect_encoding
from psobp_engine.tables.sources.rosetta import is_rosetta, read_rosetta

HERE = Path(__file__).parent

GOOD_CELLS = [
    *["61.5", "1,234", "03/04/1960", "1960年4月3日", "13 Apr 1960", "130斤", "25569", ""],
    *["7.7↑", "<0.5", "60以上", "2+", "1980年2月", "45y6m", "16.0/10.7"],
]
LINE_PIECES = [*TEXT_PIECES, *',,;|，"\r', "\r\n", '""', "\ufeff", "合计"]
SQL_PIECES = [*";'\"`[]()$#\\\n@:/?%", "--", "/*", "*/", "$$"]
VERSIONS = ["v1", "v2"]
PROJECTS = [
    "formats/v1/project.psobproj",
    "formats/v2/project.psobproj",
    "formats/v2/visits.psobproj",
    "engine/storage/with_results.psobproj",
]
DELIMITED_FILES = ["clean.csv", "title-and-total.csv", "semicolon-decimal-comma.csv"]
MARKUP_FILES = ["cells/xmlss.xls", "cells/html_br.xls", "tables/html-named-xls.xls"]
WORKBOOKS = ["cells/merged_down.xlsx", "cells/percent.xlsx", "tables/plain.ods"]
VISIT_EXPORTS = [
    ["long.csv"],
    ["wide.csv"],
    ["items_results.csv", "items_people.csv"],
    ["year_2018.csv", "year_2019.csv", "year_2020.csv"],
]
PATIENT_LIST = """age,sex,systolic,diastolic,bmi,smoking,parents_with_hypertension
45,female,122,78,24.5,no,1
52,male,131,84,28.1,yes,0
"""
QUERIES = "SELECT 'a;b' FROM \"visits\" -- one;\n; /* two; */ SELECT * FROM clinic.people"
ADDRESSES = ["postgresql://ann:secret@host:5432/clinic?a=b", "file:///data/clinic.db", "clinic.db"]

# The other inputs keep a sound container, so that the checks behind it are reached.
CHANCE_OF_RAW_MODEL_DAMAGE = 0.3
CHANCE_OF_RAW_PROJECT_DAMAGE = 0.5

FIRST_LINES = 8  # the header and a few rows
CELLS_IN_A_COLUMN = 3
FRAMES_SHOWN = 3  # the innermost of a traceback


def mangled_model_with_matching_digest(data, rng):
    content = json.loads(data)
    content["model"] = mangled_json(content["model"], rng)
    content["sha256"] = model_file._digest({key: content[key] for key in ("model", "checks")})
    return json.dumps(content).encode()


@cache
def original(name):
    return (HERE / name).read_bytes()


@cache
def original_text(name):
    return original(name).decode(detect_encoding(original(name)))


@contextmanager
def as_file(data, name="file"):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, name)
        path.write_bytes(data if isinstance(data, bytes) else data.encode())
        yield path


def table_in(data, name="table"):
    with as_file(data, name) as path:
        return read_table(path)


def read_mangled_model(rng):
    data = original(f"formats/{rng.choice(VERSIONS)}/model.psobp")
    if rng.random() < CHANCE_OF_RAW_MODEL_DAMAGE:
        data = mangled_bytes(data, rng)
    else:
        data = mangled_model_with_matching_digest(data, rng)
    model = model_file.parse_model(data, "model")
    patient = {attribute.setup.name: attribute.typical_text for attribute in model.attributes}
    answer(model, patient)


def read_mangled_project(rng):
    data = original(rng.choice(PROJECTS))
    if rng.random() < CHANCE_OF_RAW_PROJECT_DAMAGE:
        data = mangled_bytes(data, rng)
    else:
        data = archive_with_a_mangled_member(data, rng)
    parse_project(data, "project")


def read_mangled_rosetta(rng):
    lines = original("cases/tables/rosetta.txt").decode().splitlines()
    text = mangled("\n".join(lines[:FIRST_LINES]), rng, TEXT_PIECES)
    if is_rosetta(text):
        table_from("rosetta", read_rosetta(text), ReadOptions(), Control())


def read_mangled_cells(rng):
    texts = [mangled(rng.choice(GOOD_CELLS), rng, TEXT_PIECES) for _ in range(CELLS_IN_A_COLUMN)]
    header = rng.choice(["x", "weight", "birth"])
    kind = rng.choice([None, *Kind])
    column = infer_column(header, Cells.of(texts), kind)
    assert len(column.values) == CELLS_IN_A_COLUMN
    question_about(column)


def mangled_lines(rng):
    lines = original_text(f"cases/tables/{rng.choice(DELIMITED_FILES)}").splitlines()
    return mangled("\n".join(lines[:FIRST_LINES]), rng, LINE_PIECES)


def read_mangled_delimited_text(rng):
    table_in(mangled_lines(rng).encode(rng.choice(["utf-8", "gb18030", "utf-16"])))


def read_by_both_csv_parsers(rng):
    """A small file and a large one take different parsers, which must give the same cells."""
    text = mangled_lines(rng)
    separator = rng.choice(",;")
    width = 1 + max(line.count(separator) for line in text.split("\n"))
    small = delimited._read_regular_columns(text, Control(), separator, width)
    if small:
        large = delimited._read_columns(
            text.encode(), Control(), encoding="utf-8", separator=separator, width=width
        )
        assert list(map(texts_of, small)) == list(map(texts_of, large)), repr(text)


def texts_of(cells):
    return [cells[row] for row in range(len(cells))]


def read_mangled_markup(rng):
    table_in(mangled_markup(original(f"cases/{rng.choice(MARKUP_FILES)}").decode(), rng))


def read_mangled_workbook(rng):
    table_in(archive_with_a_mangled_member(original(f"cases/{rng.choice(WORKBOOKS)}"), rng))


def read_mangled_visits(rng):
    names = rng.choice(VISIT_EXPORTS)
    texts = {name: original_text(f"cases/visits/{name}") for name in names}
    damaged = rng.choice(names)
    texts[damaged] = mangled(texts[damaged], rng, LINE_PIECES)
    table = combine([table_in(text, name) for name, text in texts.items()])
    review(table, propose_roles(table), Control())


def read_mangled_patient_list(rng):
    model = framingham_2008()
    table = table_in(mangled(PATIENT_LIST, rng, LINE_PIECES))
    scale_doubts(model, table, {})
    asked = patient_table(model, table, are_visits=False, mapping={})
    patients = asked.read(model, None, {})
    forecast_sheet(model, asked.table, forecast(model, patients, model.horizons))


def mangled_json_file(name, rng):
    return as_file(json.dumps(mangled_json(json.loads(original(name)), rng)))


def read_mangled_settings(rng):
    with mangled_json_file("formats/v1/settings.json", rng) as path:
        load_settings(path)


def read_mangled_setup(rng):
    with mangled_json_file(f"formats/{rng.choice(VERSIONS)}/setup.json", rng) as path:
        setup = load_setup(path)
    table = setup.applied_to(exported_table())
    review(table, setup.roles.within(table), Control())


@cache
def exported_table():
    return read_table(HERE / "formats/v1/export.csv")


def read_mangled_query(rng):
    """Only texts are parsed: nothing is connected to."""
    address = mangled(rng.choice(ADDRESSES), rng, SQL_PIECES)
    addresses.without_password(address)
    addresses.database_name(address)
    sql = mangled(QUERIES, rng, SQL_PIECES)
    for statement in statements.split_statements(sql, addresses.backend_of(address)):
        statements.first_table_name(statement)


READERS = {
    "model": read_mangled_model,
    "project": read_mangled_project,
    "rosetta": read_mangled_rosetta,
    "cells": read_mangled_cells,
    "delimited": read_mangled_delimited_text,
    "parsers": read_by_both_csv_parsers,
    "markup": read_mangled_markup,
    "workbook": read_mangled_workbook,
    "visits": read_mangled_visits,
    "patients": read_mangled_patient_list,
    "settings": read_mangled_settings,
    "setup": read_mangled_setup,
    "query": read_mangled_query,
}


def fuzz(name, count, rng):
    """One traceback for each line that raised anything but a refusal."""
    tracebacks = {}
    for _ in range(count):
        try:
            with warnings.catch_warnings(action="ignore"):
                READERS[name](rng)
        except Refusal as refusal:
            assert str(refusal)
        except Exception as error:
            innermost = traceback.extract_tb(error.__traceback__)[-1]
            lines = traceback.format_exception(error, limit=-FRAMES_SHOWN)
            tracebacks[innermost.filename, innermost.lineno] = "".join(lines)
    return list(tracebacks.values())


def main(count, names):
    for name in names:
        tracebacks = fuzz(name, count, random.Random(1))
        print(f"{name}: {len(tracebacks)} kinds of traceback in {count} inputs", flush=True)
        for text in tracebacks:
            print(text, flush=True)


if __name__ == "__main__":
    main(count=int(sys.argv[1]), names=sys.argv[2:] or READERS)
