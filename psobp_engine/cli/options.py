"""The commands and their options. This imports none of the engine, so `--help` is immediate."""

from argparse import ArgumentParser, ArgumentTypeError
from pathlib import Path

from psobp_engine import __version__


def build_parser() -> ArgumentParser:
    parser = ArgumentParser("psobp", description="Train and use PSO-BP models of onset age.")
    parser.add_argument("--version", action="version", version=f"psobp {__version__}")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(name: str, purpose: str) -> ArgumentParser:
        return commands.add_parser(name, help=purpose, description=purpose)

    _declare_inspect(command("inspect", "show how a table is understood"))
    _declare_export(command("export", "write a table as it is understood"))
    _add_table_output(command("sample", "write the sample of invented people"))
    _declare_cohort(command("cohort", "turn visits into a row for each person"))
    _declare_reduce(command("reduce", "reduce attributes with rough sets"))
    _declare_train(command("train", "train, validate and save a model"))
    command("settings", "list what --set reaches")
    _declare_predict(command("predict", "forecast each row of a table"))
    _declare_evaluate(command("evaluate", "test a model on a new table"))
    _declare_update(command("update", "recalibrate or retrain a model on new data"))
    _declare_report(command("report", "write a project's report as a Word file"))
    _declare_hidden(command("hidden", "try 3 to 20 hidden nodes"))
    _declare_tune(command("tune", "search the main parameters"))
    _declare_compare(command("compare", "compare eight methods"))
    return parser


def _declare_inspect(command: ArgumentParser) -> None:
    _add_table(command)
    _add_json(command)


def _declare_export(command: ArgumentParser) -> None:
    _add_table(command)
    _add_table_output(command)


def _declare_cohort(command: ArgumentParser) -> None:
    _add_table(command)
    _add_roles(command)
    _add_results_output(command)
    _add_json(command)
    command.set_defaults(attributes=None)


def _declare_reduce(command: ArgumentParser) -> None:
    _add_study(command)
    command.add_argument("--decision", metavar="COL", help="any column, in place of an onset age")
    for part in ("reducts", "cuts", "rules"):
        command.add_argument(f"--{part}", type=Path, metavar="FILE", help=f"write the {part}")


def _declare_train(command: ArgumentParser) -> None:
    _add_study(command)
    command.add_argument("--out", type=Path, required=True, metavar="MODEL")
    command.add_argument("--condition", help="what the onset is of")
    command.add_argument(
        "--population", default="", help="whom the table describes, for clinicians"
    )
    command.add_argument(
        "--held-out", type=Path, metavar="FILE", help="write each row's held-out forecast"
    )
    command.add_argument(
        "--validate-by",
        action="append",
        default=[],
        metavar="COL",
        help="also test on the later years of a date, or on each site in turn",
    )
    _add_split(command)


def _declare_predict(command: ArgumentParser) -> None:
    _add_model(command)
    _add_table(command)
    command.add_argument("--current-age", metavar="COL", help="forecast given health at this age")
    command.add_argument("--horizons", metavar="YEARS,...", help="add risks within these times")
    command.add_argument("--map", action="append", default=[], metavar="ATTRIBUTE=COL")
    command.add_argument("--recall", action="store_true", help="list whom to call first")
    command.add_argument("--out", type=Path, metavar="FILE", help=".csv or .xlsx")


def _add_new_data(command: ArgumentParser) -> None:
    """What every command that tests a model takes."""
    _add_model(command)
    _add_table(command)
    _add_roles(command)
    command.add_argument(
        "--trained-on",
        type=Path,
        metavar="FILE",
        help="the model's project or table, whose rows are then left out of the test",
    )
    _add_json(command)


def _declare_evaluate(command: ArgumentParser) -> None:
    _add_new_data(command)
    _add_split(command)


def _declare_update(command: ArgumentParser) -> None:
    _add_new_data(command)
    command.add_argument("--out", type=Path, required=True, metavar="NEW_MODEL")
    command.add_argument(
        "--method",
        choices=("recalibrate", "retrain"),
        help="if left out, it recalibrates unless retraining is clearly better",
    )


def _declare_report(command: ArgumentParser) -> None:
    command.add_argument("project", type=Path, metavar="PROJECT", help="saved by the window")
    command.add_argument("--out", type=Path, required=True, metavar="FILE", help=".docx")
    command.add_argument("--language", choices=("en", "zh"), default="en")


def _declare_hidden(command: ArgumentParser) -> None:
    _add_study(command)
    _add_results_output(command)
    _add_settings_output(command)


def _declare_tune(command: ArgumentParser) -> None:
    _add_study(command)
    command.add_argument("--seconds", type=_positive_integer, default=60, help="the time budget")
    _add_results_output(command)
    _add_settings_output(command)


def _declare_compare(command: ArgumentParser) -> None:
    _add_study(command)
    command.add_argument("--seeds", type=_positive_integer, default=3)
    _add_results_output(command)


def _add_table(command: ArgumentParser) -> None:
    command.add_argument(
        "tables",
        nargs="+",
        metavar="TABLE",
        help="a table, several of visits, a project, or a database with --query",
    )
    add = command.add_argument_group("reading the table").add_argument
    add("--sheet", action="append", default=[], metavar="NAME", help="several are combined")
    add("--header-row", type=int, metavar="N", help="0: there is none")
    add("--encoding", metavar="NAME")
    add("--decimal", choices=("point", "comma"), help="what 1,234 and 1.234 mean")
    add("--dates", choices=("day-first", "month-first"), help="what 03/04/1960 means")
    add("--unit", action="append", default=[], metavar="COL=UNIT", help="of numbers without one")
    add("--kind", action="append", default=[], metavar="COL=KIND")
    add("--meaning", action="append", default=[], metavar="COL=MEANING", help="such as systolic")
    add("--labels", action="append", default=[], metavar="COL=VALUE=LABEL,...")
    add("--missing", action="append", default=[], metavar="COL=CODE,...")
    add("--derive", action="append", default=[], metavar="NAME=FORMULA(COL,...)")
    add("--setup", type=Path, metavar="FILE", help="a column set-up saved by the window")
    add(
        "--query",
        action="append",
        default=[],
        metavar="SQL",
        help="the password is read from PSOBP_DB_PASSWORD",
    )


def _add_study(command: ArgumentParser) -> None:
    """What every command that learns from a table takes."""
    _add_table(command)
    _add_roles(command)
    add = command.add_argument_group("attributes and settings").add_argument
    add("--horizons", metavar="YEARS,...", help="within which the model gives risks")
    add("--attributes", metavar="A,B")
    add("--preset", choices=("recommended", "paper"))
    add("--settings", type=Path, metavar="FILE", help="saved settings, in place of a preset")
    add("--set", action="append", default=[], metavar="NAME=VALUE")
    add("--seed", metavar="N")
    _add_json(command)


def _add_roles(command: ArgumentParser) -> None:
    add = command.add_argument_group("roles").add_argument
    add("--onset-age", metavar="COL", help="the age, or date, at which the onset was found")
    add("--time", metavar="COL", help="the length of follow-up, in place of --onset-age")
    add("--event", metavar="COL[=VALUE]", help="who had the onset, and the value that marks them")
    add("--last-age", metavar="COL", help="the end age of the others")
    add("--exam-age", metavar="COL", help="makes it a follow-up table")
    add("--exam-date", metavar="COL", help="where the end is a date")
    add(
        "--last-healthy", metavar="COL", help="the age at the last visit before the onset was found"
    )
    add("--visit-gap", metavar="YEARS", help="where that age is unknown. 0: onsets are dated")
    add("--person", metavar="COL", help="keeps a person's rows in one fold")
    add("--one-row-each", action="store_true", help="rows that look alike are different people")
    add("--only", action="append", default=[], metavar="COL=VALUES", help="such as age=35..75")
    add = command.add_argument_group("visits", "Each column is proposed if left out.").add_argument
    add("--visit-date", metavar="COL", help="a date, a year, or the time since the first visit")
    add("--visit-month", metavar="COL", help="beside a year")
    add("--birth", metavar="COL", help="the date or year of birth, in place of --exam-age")
    add("--systolic", metavar="COL")
    add("--diastolic", metavar="COL")
    for sign in ("diagnosed", "treated"):
        add(f"--{sign}", action="append", default=[], metavar="COL[=VALUE]", help="shows the onset")
    add("--thresholds", metavar="140/90", help="the pressures from which a visit shows the onset")
    add("--confirm", action="store_true", help="the next visit must show it too")


def _add_model(command: ArgumentParser) -> None:
    command.add_argument(
        "model",
        type=Path,
        metavar="MODEL",
        help="a model file, or framingham-2008",
    )


def _add_json(command: ArgumentParser) -> None:
    command.add_argument("--json", action="store_true", help="print JSON")


def _add_split(command: ArgumentParser) -> None:
    command.add_argument("--by", metavar="COL", help="split the figures by a category")


def _add_table_output(command: ArgumentParser) -> None:
    command.add_argument(
        "--out", type=Path, required=True, metavar="FILE", help=".csv, .xlsx or .txt"
    )


def _add_results_output(command: ArgumentParser) -> None:
    command.add_argument("--out", type=Path, metavar="FILE", help="write the results")


def _add_settings_output(command: ArgumentParser) -> None:
    command.add_argument(
        "--save-settings", type=Path, metavar="FILE", help="write the best settings"
    )


def _positive_integer(text: str) -> int:
    if not text.isdecimal() or int(text) == 0:
        raise ArgumentTypeError(f"must be a whole number above 0, not {text!r}")
    return int(text)
