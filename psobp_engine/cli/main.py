"""Runs one command, and turns the way that it ends into an exit status."""

import atexit
import gc
import os
import sys
from argparse import Namespace
from collections.abc import Callable, Sequence
from contextlib import redirect_stderr, redirect_stdout

from psobp_engine.cli.options import build_parser
from psobp_engine.cli.standard_streams import StandardStream
from psobp_engine.runtime.drafts import sweep_drafts
from psobp_engine.runtime.imports import lasting_imports
from psobp_engine.runtime.messages import Refusal
from psobp_engine.runtime.names import readable

_SUCCESS = 0
_BAD_INPUT = 2  # as argparse reports a bad option
_OUTPUT_LOST = 2  # as for a file that cannot be saved
_INTERRUPTED = 130  # as a shell reports Ctrl-C

# A command is short-lived, and makes little garbage that only a collection would free.
_ALLOCATIONS_BETWEEN_COLLECTIONS = 100_000

_TABLES_OPTION = "tables"  # paths, which must keep their bytes to be opened


def main(arguments: Sequence[str] | None = None) -> int:
    sweep_drafts()
    output = StandardStream(sys.stdout)
    with redirect_stdout(output), redirect_stderr(StandardStream(sys.stderr)):
        try:
            status = _run(arguments)
        except SystemExit:  # argparse has printed its help, the version or a complaint
            if _delivered(output):
                raise
            return _OUTPUT_LOST
        if status == _SUCCESS and not _delivered(output):
            return _OUTPUT_LOST
        output.flush()
        return status


def _run(arguments: Sequence[str] | None) -> int:
    args = _with_readable_texts(build_parser().parse_args(arguments))
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the engine has its own threads
    gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)  # spares the last collection
    try:
        with lasting_imports():
            command = _import_command(args.command)
        command(args)
    except Refusal as refusal:
        print(f"psobp: {refusal}", file=sys.stderr)
        return _BAD_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
    return _SUCCESS


def _delivered(output: StandardStream) -> bool:
    """Whether the results reached standard output. If not, standard error is told why."""
    output.flush()
    if output.loss:
        print(f"psobp: Cannot write to standard output: {output.loss.strerror}.", file=sys.stderr)
    return output.loss is None


def _with_readable_texts(args: Namespace) -> Namespace:
    """A terminal that is not set to UTF-8 gives texts that no saved file could hold."""
    options = vars(args).copy()
    for name, value in options.items():
        if isinstance(value, str):
            options[name] = readable(value)
        elif isinstance(value, list) and name != _TABLES_OPTION:
            options[name] = [readable(each) if isinstance(each, str) else each for each in value]
    return Namespace(**options)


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
        case "update":
            from psobp_engine.cli.updating import update

            return update
        case "report":
            from psobp_engine.cli.reporting import report

            return report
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
