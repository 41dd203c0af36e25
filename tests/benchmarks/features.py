"""Visits, evidence and updates through `psobp`, for a small clinic and a large one.

python tests/benchmarks/features.py [PEOPLE...]
"""

import os
import sys
import tempfile
from contextlib import chdir
from pathlib import Path

from common import report, run_psobp  # isort: skip

from invent import cohort_of
from invent_visits import yearly_visits

from psobp_engine.settings.settings import Settings
from psobp_engine.storage.project import Project
from psobp_engine.storage.project_file import save_project
from psobp_engine.tables.reading import read_table
from psobp_engine.training.pipeline import train

YEARS = 6
PASSWORD = "benchmark"
COMMANDS = {
    "cohort": "cohort visits.csv --out cohort.csv",
    "train": "train visits.csv --out model.psobp --held-out held.csv",
    "train, and validate by site": "train visits.csv --out sites.psobp --validate-by site",
    "recall list": "predict model.psobp others.csv --recall --out recall.xlsx",
    "evaluate": "evaluate model.psobp others.csv --trained-on visits.csv",
    "update": "update model.psobp others.csv --out updated.psobp",
    "Word report, with a password": "report clinic.psobproj --out report.docx",
}


def write_files(people):
    for seed, name in enumerate(("visits", "others")):
        frame = yearly_visits(people, YEARS, seed)
        frame["site"] = "site " + frame.id.str[-1].map(lambda digit: "ABC"[int(digit) % 3])
        frame["id"] = name[0] + frame.id
        frame["bmi"] = (frame.pop("weight_kg") / 1.68**2).round(1)
        frame.to_csv(f"{name}.csv", index=False)
    table = read_table(Path("visits.csv"))
    cohort = cohort_of(table)
    project = Project(table, cohort.roles, runs=(train(cohort, Settings()),))
    save_project(project, Path("clinic.psobproj"), PASSWORD)


if __name__ == "__main__":
    os.environ["PSOBP_PASSWORD"] = PASSWORD
    for people in map(int, sys.argv[1:] or (1000, 40_000)):
        with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
            write_files(people)
            for name, command in COMMANDS.items():
                cost = run_psobp(*command.split())
                figure = f"{cost.seconds:.1f} s, {cost.megabytes:.0f} MB"
                report(f"{people:,} people: {name}", figure)
