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
PIECES = [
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
ODD = [None, True, -1, 0, 1e308, 10**30, "", "x", "{a.b}", [], [[]], [0], {}, {"a": 1}]


def mangled(data, rng, pieces):
    for _ in range(rng.randint(1, 4)):
        at = rng.randrange(len(data) + 1)
        data = (
            data[:at]
            + rng.choice(pieces)
            + data[at + rng.choice((0, 1, 1, 8, len(data) * (rng.random() < 0.2))) :]
        )
    return data


def mangled_bytes(data, rng):
    return mangled(data, rng, [b"", rng.randbytes(1), rng.randbytes(4)])


def mangled_json(value, rng):
    """A copy with one part replaced or removed."""
    if not isinstance(value, dict | list) or not value or rng.random() < 0.05:
        return rng.choice(ODD)
    value = copy.copy(value)
    key = rng.choice(list(value)) if isinstance(value, dict) else rng.randrange(len(value))
    if rng.random() < 0.1:
        del value[key]
    else:
        value[key] = mangled_json(value[key], rng)
    return value


@cache
def original(name):
    return (HERE / name).read_bytes()


def model(rng):
    data = original("formats/v1/model.psobp")
    if rng.random() < 0.3:
        data = mangled_bytes(data, rng)
    else:  # with a matching digest, so that the checks behind it are reached
        content = json.loads(data)
        content["model"] = mangled_json(content["model"], rng)
        content["sha256"] = model_file._digest({key: content[key] for key in ("model", "checks")})
        data = json.dumps(content).encode()
    loaded = model_file.parse_model(data, "model")
    answer(loaded, {each.setup.name: each.typical_text for each in loaded.attributes})


def project(rng):
    data = original("formats/v1/project.psobproj")
    if rng.random() < 0.5:
        parse_project(mangled_bytes(data, rng), "project")
        return
    archive, stream = zipfile.ZipFile(io.BytesIO(data)), io.BytesIO()
    victim = rng.choice([archive.namelist()[0], rng.choice(archive.namelist())])
    with zipfile.ZipFile(stream, "w") as changed:
        for name in archive.namelist():
            content = archive.read(name)
            if name == victim:
                is_json = name.endswith(".json")
                content = (
                    json.dumps(mangled_json(json.loads(content), rng))
                    if is_json
                    else mangled_bytes(content, rng)
                )
            changed.writestr(name, content)
    parse_project(stream.getvalue(), "project")


def rosetta(rng):
    text = mangled(
        "\n".join(original("cases/tables/rosetta.txt").decode().splitlines()[:8]), rng, PIECES
    )
    if is_rosetta(text):
        table_from("rosetta", read_rosetta(text), ReadOptions(), Control())


def cells(rng):
    starts = ["61.5", "1,234", "03/04/1960", "1960年4月3日", "13 Apr 1960", "130斤", "25569", ""]
    texts = Cells.of([mangled(rng.choice(starts), rng, PIECES) for _ in range(3)])
    column = infer_column(rng.choice(["x", "weight", "birth"]), texts, rng.choice([None, *Kind]))
    assert len(column.values) == 3
    question_about(column)


READERS = {reader.__name__: reader for reader in (model, project, rosetta, cells)}


def fuzz(name, count, rng):
    """The distinct tracebacks met."""
    failures = {}
    for _ in range(count):
        try:
            with warnings.catch_warnings(action="ignore"):
                READERS[name](rng)
        except Refusal as refusal:
            assert str(refusal)
        except Exception as error:
            place = traceback.extract_tb(error.__traceback__)[-1]
            failures[place.filename, place.lineno] = "".join(
                traceback.format_exception(error, limit=-3)
            )
    return list(failures.values())


if __name__ == "__main__":
    for reader in sys.argv[2:] or READERS:
        found = fuzz(reader, int(sys.argv[1]), random.Random(1))
        print(
            f"{reader}: {len(found)} kinds of traceback in {sys.argv[1]} inputs",
            *found,
            sep="\n",
            flush=True,
        )
