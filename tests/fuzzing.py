"""Mutation fuzzing of the readers that this project wrote. `python tests/fuzzing.py 100000`"""

import copy
import io
import json
import random
import sys
import traceback
import warnings
import zipfile
from functools import cache
from pathlib import Path

from psobp_engine.model.answer import answer
from psobp_engine.runtime.control import Control
from psobp_engine.runtime.messages import Refusal
from psobp_engine.storage import model_file
from psobp_engine.storage.project import parse_project
from psobp_engine.tables.cells import Cells
from psobp_engine.tables.inference import infer_column
from psobp_engine.tables.problems import question_about
from psobp_engine.tables.reading import ReadOptions, table_from
from psobp_engine.tables.setup import Kind
from psobp_engine.tables.sources.rosetta import is_rosetta, read_rosetta

HERE = Path(__file__).parent

# What readers of numbers and dates give a meaning to, or might trip over.
TEXT_PIECES = [
    *"0123456789.,-+/:eE \"'%\n\t年月日斤０．²①٣",
    "kg",
    "1e999",
    "nan",
    "inf",
    "Apr",
    "1960",
    "Undefined",
    "\0",
    "9" * 25,
]
GOOD_CELLS = ["61.5", "1,234", "03/04/1960", "1960年4月3日", "13 Apr 1960", "130斤", "25569", ""]
ODD_JSON_VALUES = [None, True, -1, 0, 1e308, 10**30, "", "x", "{a.b}", [], [[]], [0], {}, {"a": 1}]

# Damage is kept small, since a wrecked input is refused by the first check and tests no other.
MOST_EDITS = 4
CHANCE_TO_OFFER_TRUNCATION = 0.2
CHANCE_TO_REPLACE_A_BRANCH = 0.05
CHANCE_TO_DELETE_A_MEMBER = 0.1

# The other inputs keep a sound container, so that the checks behind it are reached.
CHANCE_OF_RAW_MODEL_DAMAGE = 0.3
CHANCE_OF_RAW_PROJECT_DAMAGE = 0.5

ROSETTA_LINES = 8  # the header and a few rows
CELLS_IN_A_COLUMN = 3
FRAMES_SHOWN = 3  # the innermost of a traceback


def mangled(data, rng, pieces):
    """Text or bytes with a few stretches replaced by one of the pieces."""
    for _ in range(rng.randint(1, MOST_EDITS)):
        start = rng.randrange(len(data) + 1)
        piece = rng.choice(pieces)
        longest_cut = len(data) if rng.random() < CHANCE_TO_OFFER_TRUNCATION else 0
        cut = rng.choice([0, 1, 1, 8, longest_cut])
        data = data[:start] + piece + data[start + cut :]
    return data


def mangled_bytes(data, rng):
    return mangled(data, rng, [b"", rng.randbytes(1), rng.randbytes(4)])


def mangled_json(value, rng):
    """A copy with one part replaced or removed."""
    has_members = isinstance(value, dict | list) and len(value) > 0
    if not has_members or rng.random() < CHANCE_TO_REPLACE_A_BRANCH:
        return rng.choice(ODD_JSON_VALUES)
    value = copy.copy(value)
    key = rng.choice(list(value)) if isinstance(value, dict) else rng.randrange(len(value))
    if rng.random() < CHANCE_TO_DELETE_A_MEMBER:
        del value[key]
    else:
        value[key] = mangled_json(value[key], rng)
    return value


def mangled_model_with_matching_digest(data, rng):
    content = json.loads(data)
    content["model"] = mangled_json(content["model"], rng)
    content["sha256"] = model_file._digest({key: content[key] for key in ("model", "checks")})
    return json.dumps(content).encode()


def archive_with_a_mangled_member(data, rng):
    archive = zipfile.ZipFile(io.BytesIO(data))
    names = archive.namelist()
    # The first member describes the others, so it takes half of the damage.
    damaged_name = rng.choice([names[0], rng.choice(names)])
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as changed:
        for name in names:
            content = archive.read(name)
            if name == damaged_name:
                content = mangled_member(name, content, rng)
            changed.writestr(name, content)
    return stream.getvalue()


def mangled_member(name, content, rng):
    if name.endswith(".json"):
        return json.dumps(mangled_json(json.loads(content), rng))
    return mangled_bytes(content, rng)


@cache
def original(name):
    return (HERE / name).read_bytes()


def read_mangled_model(rng):
    data = original("formats/v1/model.psobp")
    if rng.random() < CHANCE_OF_RAW_MODEL_DAMAGE:
        data = mangled_bytes(data, rng)
    else:
        data = mangled_model_with_matching_digest(data, rng)
    model = model_file.parse_model(data, "model")
    patient = {attribute.setup.name: attribute.typical_text for attribute in model.attributes}
    answer(model, patient)


def read_mangled_project(rng):
    data = original("formats/v1/project.psobproj")
    if rng.random() < CHANCE_OF_RAW_PROJECT_DAMAGE:
        data = mangled_bytes(data, rng)
    else:
        data = archive_with_a_mangled_member(data, rng)
    parse_project(data, "project")


def read_mangled_rosetta(rng):
    lines = original("cases/tables/rosetta.txt").decode().splitlines()
    text = mangled("\n".join(lines[:ROSETTA_LINES]), rng, TEXT_PIECES)
    if is_rosetta(text):
        table_from("rosetta", read_rosetta(text), ReadOptions(), Control())


def read_mangled_cells(rng):
    texts = [mangled(rng.choice(GOOD_CELLS), rng, TEXT_PIECES) for _ in range(CELLS_IN_A_COLUMN)]
    header = rng.choice(["x", "weight", "birth"])
    kind = rng.choice([None, *Kind])
    column = infer_column(header, Cells.of(texts), kind)
    assert len(column.values) == CELLS_IN_A_COLUMN
    question_about(column)


READERS = {
    "model": read_mangled_model,
    "project": read_mangled_project,
    "rosetta": read_mangled_rosetta,
    "cells": read_mangled_cells,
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
