"""Kill a process while it saves a project. `python tests/killing.py FOLDER COUNT`"""

import itertools
import json
import os
import random
import signal
import sys
import time
from dataclasses import replace
from pathlib import Path

from psobp_engine.storage.project_file import load_project, save_project

PROJECT = Path(__file__).parent / "formats" / "v1" / "project.psobproj"
LONGEST_WAIT = 0.03  # seconds; long enough for several saves, so a kill can land anywhere in one


def kill_saves(folder, count):
    """Count the kills that left a whole project, and those that came in the middle of a write."""
    old = load_project(PROJECT)
    new = replace(old, runs=())
    path = folder / "a.psobproj"
    rng = random.Random(0)
    counts = {"whole": 0, "caught writing": 0}
    save_project(old, path)
    for _ in range(count):
        kill_while_saving([new, old], path, wait=rng.uniform(0, LONGEST_WAIT))
        if any(folder.glob(".*.part")):
            counts["caught writing"] += 1
        if len(load_project(path).runs) in (len(new.runs), len(old.runs)):
            counts["whole"] += 1
    save_project(old, path)  # clears away what the last kill left
    return counts


def kill_while_saving(projects, path, wait):
    """Fork a child that saves the projects in turn for ever, and kill it after `wait` seconds."""
    child = os.fork()
    if child == 0:
        for project in itertools.cycle(projects):
            save_project(project, path)
    time.sleep(wait)
    os.kill(child, signal.SIGKILL)
    os.waitpid(child, 0)


if __name__ == "__main__":
    counts = kill_saves(folder=Path(sys.argv[1]), count=int(sys.argv[2]))
    print(json.dumps(counts))
