"""The commands and their options. A command's module is imported only when it runs."""

import argparse
import atexit
import gc
import importlib
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from psobp_engine import __version__
from psobp_engine.runtime.messages import Refusal


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a Windows pipe would get the legacy code page
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    args = parser().parse_args(arguments)
    # A command is short-lived, and most objects are its imports', which never become garbage.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    try:
        getattr(importlib.import_module(f"psobp_engine.cli.{args.module}"), args.command)(args)
        sys.stdout.flush()
    except Refusal as refusal:
        print(f"psobp: {refusal}", file=sys.stderr)
        return 2
    except BrokenPipeError:  # as with `psobp predict ... | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        return 130
    return 0


def parser() -> argparse.ArgumentParser:
    top = argparse.ArgumentParser("psobp", description="Train and use PSO-BP models of onset age.")
    top.add_argument("--version", action="version", version=f"psobp {__version__}")
    commands = top.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(
        name: str, module: str, text: str, *parents: argparse.ArgumentParser
    ) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=text, description=text, parents=parents)
        added.set_defaults(module=module)
        return added

    table, study, model = (
        _table_options(),
        _study_options(),
        argparse.ArgumentParser(add_help=False),
    )
    model.add_argument("model", type=Path, metavar="MODEL")
    as_json = argparse.ArgumentParser(add_help=False)
    as_json.add_argument("--json", action="store_true", help="print JSON")

    command("inspect", "tables", "show how a table is understood", table, as_json)
    export = command("export", "tables", "write a table as it is understood", table)
    sample = command("sample", "tables", "write the sample of invented people")
    for each in (export, sample):
        each.add_argument(
            "--out", type=Path, required=True, metavar="FILE", help=".csv, .xlsx or .txt"
        )

    reduce = command(
        "reduce", "reducing", "reduce attributes with rough sets", table, study, as_json
    )
    reduce.add_argument("--decision", metavar="COL", help="any column, in place of an onset age")
    for part in ("reducts", "cuts", "rules"):
        reduce.add_argument(f"--{part}", type=Path, metavar="FILE", help=f"write the {part}")

    train = command("train", "training", "train, validate and save a model", table, study, as_json)
    train.add_argument("--out", type=Path, required=True, metavar="MODEL")
    train.add_argument("--condition", default="hypertension", help="what the onset is of")
    train.add_argument("--population", default="", help="whom the table describes, for clinicians")
    command("settings", "training", "list what --set reaches")

    predict = command("predict", "predicting", "forecast each row of a table", model, table)
    predict.add_argument("--current-age", metavar="COL", help="forecast given health at this age")
    predict.add_argument("--map", action="append", default=[], metavar="ATTRIBUTE=COL")
    predict.add_argument("--out", type=Path, metavar="FILE", help=".csv or .xlsx")
    evaluate = command("evaluate", "training", "test a model on a new table", model, table, as_json)
    for each in (train, evaluate):
        each.add_argument("--by", metavar="COL", help="split the figures by a category")

    hidden = command("hidden", "experiments", "try 3 to 20 hidden nodes", table, study, as_json)
    tune = command("tune", "experiments", "search the main parameters", table, study, as_json)
    tune.add_argument("--seconds", type=_positive, default=60, help="the time budget")
    compare = command("compare", "experiments", "compare eight methods", table, study, as_json)
    compare.add_argument("--seeds", type=_positive, default=3)
    for each in (hidden, tune, compare):
        each.add_argument("--out", type=Path, metavar="FILE", help="write the results")
    for each in (hidden, tune):
        each.add_argument(
            "--save-settings", type=Path, metavar="FILE", help="write the best settings"
        )
    return top


def _positive(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError(f"must be a whole number above 0, not {text!r}")
    return int(text)


def _table_options() -> argparse.ArgumentParser:
    parent = argparse.ArgumentParser(add_help=False)
    parent.add_argument(
        "table", metavar="TABLE", help="a table, a project, or a database with --query"
    )
    add = parent.add_argument_group("reading the table").add_argument
    add("--sheet", metavar="NAME")
    add("--header-row", type=int, metavar="N", help="0: there is none")
    add("--encoding", metavar="NAME")
    add("--decimal", choices=("point", "comma"), help="what 1,234 and 1.234 mean")
    add("--dates", choices=("day-first", "month-first"), help="what 03/04/1960 means")
    add("--unit", action="append", default=[], metavar="COL=UNIT", help="of numbers without one")
    add("--kind", action="append", default=[], metavar="COL=KIND")
    add("--missing", action="append", default=[], metavar="COL=CODE,...")
    add("--derive", action="append", default=[], metavar="NAME=FORMULA(COL,...)")
    add("--setup", type=Path, metavar="FILE", help="a column set-up saved by the window")
    add("--query", metavar="SQL", help="the password is read from PSOBP_DB_PASSWORD")
    return parent


def _study_options() -> argparse.ArgumentParser:
    parent = argparse.ArgumentParser(add_help=False)
    add = parent.add_argument_group("roles and settings").add_argument
    add("--onset-age", metavar="COL")
    add("--event", metavar="COL", help="marks who had the onset")
    add("--last-age", metavar="COL", help="the end age of the others")
    add("--exam-age", metavar="COL", help="makes it a follow-up table")
    add("--person", metavar="COL", help="keeps a person's rows in one fold")
    add("--attributes", metavar="A,B")
    add("--preset", choices=("recommended", "paper"))
    add("--settings", type=Path, metavar="FILE", help="saved settings, in place of a preset")
    add("--set", action="append", default=[], metavar="NAME=VALUE")
    add("--seed", metavar="N")
    return parent
