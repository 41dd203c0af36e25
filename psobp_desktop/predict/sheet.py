"""One A4 sheet for one patient, in black and grey."""

import datetime
from collections.abc import Mapping

from PySide6.QtGui import QTextDocument

from psobp_desktop.predict.curve import OnsetCurve
from psobp_desktop.predict.drivers_view import MOST_DRIVERS
from psobp_desktop.runtime.language import say, tr
from psobp_desktop.widgets import printing
from psobp_desktop.widgets.pictures import printed
from psobp_desktop.widgets.printing import paragraphs, table, tag
from psobp_desktop.widgets.theme import PAPER
from psobp_engine.model import wording
from psobp_engine.model.answer import Answer
from psobp_engine.model.model import Model

_CURVE_WIDTH = printing.WIDTH - 10  # a little within the page's margins
_CURVE_HEIGHT = 250
_CELLS_A_LINE = 4  # two inputs side by side, each with its title
_LINE_FOR_NAME = "_" * 24
_LINE_FOR_SIGNATURE = "_" * 30


def sheet(
    model: Model, inputs: Mapping[str, str], answer: Answer, clinic: str, patient: str
) -> QTextDocument:
    """`inputs` has each value under its title. A blank `patient` leaves a line to write on."""
    curve = OnsetCurve(model, PAPER)
    curve.show_answer(answer)
    parts = [
        *_letterhead(clinic, patient),
        *_forecast(model, answer),
        *_basis(inputs, answer),
        *_limits(model),
        *_signature(model),
    ]
    pictures = {"curve": printed(curve, _CURVE_WIDTH, _CURVE_HEIGHT)}
    return printing.document("".join(parts), pictures)


def _letterhead(clinic: str, patient: str) -> list[str]:
    name = tr("Patient: {name}", name=patient or _LINE_FOR_NAME)
    date = tr("Date: {date}", date=datetime.date.today().isoformat())
    return [tag("h1", clinic or tr("Onset forecast")), table([[name, date]]), "<hr>"]


def _forecast(model: Model, answer: Answer) -> list[str]:
    return [
        paragraphs([*wording.warnings(model), *answer.alerts], "strong"),
        tag("h2", wording.heading(model)),
        tag("p", answer.headline or "", "huge"),
        paragraphs([answer.spread or "", *answer.risks]),
        f"<p><img src='curve' width='{_CURVE_WIDTH}' height='{_CURVE_HEIGHT}'></p>",
        _drivers(answer),
    ]


def _drivers(answer: Answer) -> str:
    if not answer.drivers:
        return ""
    title = say(answer.drivers_title or "")
    moves = "; ".join(f"{say(each.title)} {each.move}" for each in answer.drivers[:MOST_DRIVERS])
    return tag("p", f"{title}: {moves}", "small")


def _basis(inputs: Mapping[str, str], answer: Answer) -> list[str]:
    cells = []
    for title, value in inputs.items():
        cells += [title, value]
    lines = [cells[start : start + _CELLS_A_LINE] for start in range(0, len(cells), _CELLS_A_LINE)]
    return [tag("h2", tr("Based on")), table(lines), paragraphs(answer.assumed, "small")]


def _limits(model: Model) -> list[str]:
    return [
        tag("h2", tr("Limits")),
        paragraphs([*wording.limits(model), *wording.about(model)], "small"),
        tag("p", wording.NO_DIAGNOSIS, "strong"),
    ]


def _signature(model: Model) -> list[str]:
    signature = tr("Clinician's signature: {line}", line=_LINE_FOR_SIGNATURE)
    identity = tr("Model {id}, trained {date}", id=model.id, date=model.date)
    return ["<br><br>", table([[signature, identity]])]
