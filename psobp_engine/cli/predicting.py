"""psobp predict."""

import sys
from argparse import Namespace

from psobp_engine.cli.opening import project_from
from psobp_engine.cli.output import tell
from psobp_engine.cli.syntax import assignments
from psobp_engine.cohort.horizons import typed_horizons
from psobp_engine.model.batch import forecast_sheet, written_horizons
from psobp_engine.model.forecast import forecast
from psobp_engine.model.model import Model
from psobp_engine.model.recall_list import recall_list
from psobp_engine.model.scale_doubts import scale_doubts
from psobp_engine.model.visit_intake import patient_table
from psobp_engine.model.wording import heading, limits, warnings
from psobp_engine.runtime.control import Control
from psobp_engine.runtime.messages import Refusal
from psobp_engine.storage.model_file import open_model
from psobp_engine.tables.export import save_sheet, write_csv
from psobp_engine.tables.table import Table


def predict(args: Namespace) -> None:
    model = open_model(args.model)
    table = project_from(args, for_visits=model.reads_visits).table
    column_of_attribute = dict(assignments("--map", args.map))
    _require_known_units(model, table, column_of_attribute)
    asked = patient_table(
        model, table, are_visits=len(args.tables) > 1, mapping=column_of_attribute
    )
    patients = asked.read(model, args.current_age, column_of_attribute)
    more_horizons = typed_horizons(args.horizons or "")
    if args.recall:
        horizons = tuple(sorted({*model.horizons, *more_horizons}))
        sheet = recall_list(model, asked.table, forecast(model, patients, horizons)).sheet()
    else:
        horizons = written_horizons(model, more_horizons)
        sheet = forecast_sheet(model, asked.table, forecast(model, patients, horizons))
    if args.out:
        save_sheet(sheet, args.out)
    else:
        write_csv(sheet, sys.stdout, Control())
    tell([*table.notes, f"{heading(model)}.", *limits(model), *warnings(model)])
    _tell_unvalidated(model, horizons)


def _require_known_units(model: Model, table: Table, mapping: dict[str, str]) -> None:
    if questions := scale_doubts(model, table, mapping):
        raise Refusal(
            "unit_in_doubt",
            "{question} Answer with {option}.",
            question=questions[0].text,
            option=questions[0].option,
        )


def _tell_unvalidated(model: Model, horizons: tuple[float, ...]) -> None:
    given = filter(model.population.risk_times.holds, horizons)
    for years in given:
        if years not in model.horizons:
            tell([f"The {years:g}-year risk was not validated. Train with --horizons to judge it."])
