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

from psobp_engine.storage.project import load_project, save_project


def kill_saves(folder, count):
    old = load_project(Path(__file__).parent / "formats" / "v1" / "project.psobproj")
    new, path = replace(old, runs=()), folder / "a.psobproj"
    counts, rng = {"whole": 0, "caught writing": 0}, random.Random(0)
    save_project(old, path)
    for _ in range(count):
        if not (child := os.fork()):
            for project in itertools.cycle((new, old)):
                save_project(project, path)
        time.sleep(rng.uniform(0, 0.03))
        os.kill(child, signal.SIGKILL)
        os.waitpid(child, 0)
        counts["caught writing"] += any(folder.glob(".*.part"))
        counts["whole"] += len(load_project(path).runs) in (0, len(old.runs))
    save_project(old, path)
    return counts


if __name__ == "__main__":
    print(json.dumps(kill_saves(Path(sys.argv[1]), int(sys.argv[2]))))
