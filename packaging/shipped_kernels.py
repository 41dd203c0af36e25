"""Have a built app compile its kernels into itself, so that no new install waits for them."""

import os
import runpy
import subprocess
import sys
import tempfile
from pathlib import Path

from bootstrap import ROOT

_KINDS = runpy.run_path(str(ROOT / "psobp_engine" / "runtime" / "processors.py"))
_CANNOT_RUN: int = _KINDS["CANNOT_RUN"]
_MOST_SECONDS = 900  # on Windows a failure opens a dialog, which would wait for ever


def compile_kernels(program: Path) -> None:
    """`program` is the built psobp-desktop. Compiling runs the kernels, so it needs their level."""
    for name in _KINDS["PROCESSORS"]:
        status = _compile_for(name, program)
        if status == 0:
            print(f"Kernels for {name} are compiled.", flush=True)
        elif status != _CANNOT_RUN:
            sys.exit(f"Compiling the kernels for {name} failed with status {status}.")
        elif name == _KINDS["AVX2"].name:
            sys.exit("Building needs an x86-64 processor with AVX2.")
        else:
            print(f"Kernels for {name} are left out: this computer cannot run them.", flush=True)


def _compile_for(name: str, program: Path) -> int:
    # A developer's own options for numba must not shape the code that ships.
    inherited = {key: value for key, value in os.environ.items() if not key.startswith("NUMBA_")}
    with tempfile.TemporaryDirectory() as scratch:
        environment = {**inherited, "PSOBP_CACHE": scratch}
        command = [str(program), "--ship-kernels", name]
        return subprocess.call(command, env=environment, timeout=_MOST_SECONDS)
