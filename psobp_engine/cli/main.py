"""Runs one command, and turns the way that it ends into an exit status."""

import atexit
import gc
import io
import os
import sys
from argparse import Namespace
from collections.abc import Callable, Sequence

from psobp_engine.cli.options import build_parser
from psobp_engine.runtime.messages import Refusal

_SUCCESS = 0
_BAD_INPUT = 2  # as argparse reports a bad option
_INTERRUPTED = 130  # as a shell reports Ctrl-C

# A command is short-lived, and most objects are its imports', which never become garbage.
_ALLOCATIONS_BETWEEN_COLLECTIONS = 100_000


def main(arguments: Sequence[str] | None = None) -> int:
    _print_in_utf8()
    args = build_parser().parse_args(arguments)
    gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)  # spares the last collection
    try:
        command = _import_command(args.command)
        command(args)
        sys.stdout.flush()
    except Refusal as refusal:
        print(f"psobp: {refusal}", file=sys.stderr)
        return _BAD_INPUT
    except BrokenPipeError:  # as with `psobp predict ... | head`
        _discard_output()
    except KeyboardInterrupt:
        return _INTERRUPTED
    return _SUCCESS


def _import_command(name: str) -> Callable[[Namespace], None]:
    """Import only the command that runs, so that `predict` does not wait for the compiler."""
    match name:
        case "inspect":
            from psobp_engine.cli.tables import inspect

            return inspect
        case "export":
            from psobp_engine.cli.tables import export

            return export
        case "sample":
            from psobp_engine.cli.tables import sample

            return sample
        case "cohort":
            from psobp_engine.cli.cohorts import cohort

            return cohort
        case "reduce":
            from psobp_engine.cli.reducing import reduce

            return reduce
        case "train":
            from psobp_engine.cli.training import train

            return train
        case "evaluate":
            from psobp_engine.cli.evaluating import evaluate

            return evaluate
        case "settings":
            from psobp_engine.cli.settings import list_settings

            return list_settings
        case "predict":
            from psobp_engine.cli.predicting import predict

            return predict
        case "hidden":
            from psobp_engine.cli.experiments import hidden

            return hidden
        case "tune":
            from psobp_engine.cli.experiments import tune

            return tune
        case "compare":
            from psobp_engine.cli.experiments import compare

            return compare
    raise LookupError(f"the command {name} has options but no function")


def _print_in_utf8() -> None:
    """A Windows pipe would otherwise get the legacy code page."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def _discard_output() -> None:
    """Python flushes standard output as it leaves, which would hit the broken pipe again."""
    nowhere = os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, sys.stdout.fileno())
