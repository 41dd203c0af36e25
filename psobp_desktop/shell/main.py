"""psobp-desktop. Imports are late, so that each way of starting loads only what it needs."""

import argparse
import os
import sys
import threading
from collections.abc import Sequence
from pathlib import Path

from psobp_desktop.runtime.compiling import COMPILE_OPTION
from psobp_desktop.shell import system_libraries
from psobp_engine import __version__
from psobp_engine.runtime import kernel_cache
from psobp_engine.runtime.control import Control
from psobp_engine.runtime.drafts import sweep_drafts
from psobp_engine.runtime.imports import lasting_imports
from psobp_engine.runtime.processors import CANNOT_RUN, PROCESSORS, Processor


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the engine has its own threads
    if options.compile_kernels:
        _compile_kernels()
        return 0
    if options.ship_kernels:
        return _ship_kernels(PROCESSORS[options.ship_kernels])
    # A draft may be on a network drive that is slow to answer, and the window must not wait.
    threading.Thread(target=sweep_drafts, name="sweep-drafts").start()
    if options.self_test and not _has_display():
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    if problem := system_libraries.obstacle():
        print(problem, file=sys.stderr)
        return 2
    if options.self_test:
        from psobp_desktop.shell.self_test import self_test

        return self_test(options.keep)
    with lasting_imports():
        from psobp_desktop.shell.application import run

    return run(options.files)


def _compile_kernels() -> None:
    from psobp_engine.training.warm_up import warm_up

    warm_up(Control(), everything=True)


def _ship_kernels(processor: Processor) -> int:
    """For the build: compile the kernels into the bundle itself."""
    if not processor.is_present():
        return CANNOT_RUN
    processor.select()
    _compile_kernels()
    kernel_cache.ship(processor)
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("psobp-desktop", description="PSO-BP Desktop")
    parser.add_argument(
        "files", nargs="*", type=Path, metavar="FILE", help="tables, a project or a model"
    )
    parser.add_argument(
        "--self-test", action="store_true", help="drive the window through a whole job"
    )
    parser.add_argument(
        "--keep", type=Path, metavar="FOLDER", help="a new folder for the self-test's files"
    )
    parser.add_argument("--version", action="version", version=f"psobp {__version__}")
    parser.add_argument(COMPILE_OPTION, action="store_true", help=argparse.SUPPRESS)
    parser.add_argument("--ship-kernels", choices=PROCESSORS, help=argparse.SUPPRESS)
    return parser


def _has_display() -> bool:
    if sys.platform != "linux":
        return True
    return bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))
