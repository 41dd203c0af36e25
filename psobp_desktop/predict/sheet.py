"""One A4 sheet for one patient, in black and grey."""

import datetime
from collections.abc import Mapping, Sequence

from PySide6.QtGui import QImage, QTextDocument

from psobp_desktop.predict import answer_words
from psobp_desktop.predict.answer_words import Risk
from psobp_desktop.predict.hundred_people import WIDTH_PER_HEIGHT, printed_people
from psobp_desktop.runtime.language import say, tr
from psobp_desktop.widgets import printing
from psobp_desktop.widgets.printing import boxed, paragraphs, side_by_side, table, tag
from psobp_desktop.widgets.theme import PAPER
from psobp_engine.model import wording
from psobp_engine.model.answer import Answer
from psobp_engine.model.model import Model
from psobp_engine.model.standing import Standing

# Sizes are in layout pixels. The chart takes the room that the words leave, within these bounds.
_LOWEST_CHART = 190
_HIGHEST_CURVE = 400
_CHART_WIDTH = printing.WIDTH - 10  # a little within the page's margins
_PEOPLE_HEIGHT = 200  # beside the headline
_GAP_BETWEEN_PEOPLE = 30
_NOTE_LINE_HEIGHT = 34  # for handwriting
_NOTES_HEADING_HEIGHT = 60  # with a gap below the last line
_INPUTS_A_LINE = 2
_MANY_INPUTS = 16  # from here on, three a line keep the type from shrinking
_LINE_FOR_NAME = "_" * 24
_LINE_FOR_PRESSURE = "________ / ________"
_LINE_FOR_SIGNATURE = "_" * 30


def sheet(
    model: Model,
    inputs: Mapping[str, str],
    answer: Answer,
    clinic: str,
    patient: str,
    what_if: Sequence[str] = (),
) -> QTextDocument:
    """`inputs` has each value under its title. A blank `patient` leaves a line to write on.

    `what_if` is a question and then its answer.
    """
    foot = _foot(model)
    if answer_words.gets_no_forecast(answer):
        title = tr("Blood pressure check")
        body = _letterhead(model, title, clinic, patient) + _instruction(answer, inputs)
        body += _lines_for_notes(printing.room_left(body + foot))
        return printing.full_page(body, foot, {})

    title = tr("Forecast of {name}", name=model.condition.title)
    above = _letterhead(model, title, clinic, patient) + _forecast(model, answer)
    below = _drivers(answer) + _what_if(what_if) + _basis(inputs, answer) + _limits(model)
    lowest_chart = _chart(model, answer, _LOWEST_CHART)
    height = _LOWEST_CHART + printing.room_left(above + lowest_chart + below + foot)
    body = above + _chart(model, answer, height) + below
    body += _lines_for_notes(printing.room_left(body + foot))
    return printing.full_page(body, foot, _pictures(model, answer, height))


def _letterhead(model: Model, title: str, clinic: str, patient: str) -> str:
    name = tr("Patient: {name}", name=patient or _LINE_FOR_NAME)
    date = tr("Date: {date}", date=datetime.date.today().isoformat())
    parts = [
        tag("p", clinic, "large") if clinic else "",
        tag("h1", title),
        side_by_side(tag("p", name), tag("p", date, "right")),
        "<hr>",
        paragraphs(wording.warnings(model), "strong"),
    ]
    return "".join(parts)


def _instruction(answer: Answer, inputs: Mapping[str, str]) -> str:
    words = boxed(paragraphs(answer.alerts, "huge")) + tag("h2", tr("Recorded")) + _inputs(inputs)
    if answer.standing is Standing.REMEASURE:
        again = tr("Pressure on measuring again: {line} mmHg", line=_LINE_FOR_PRESSURE)
        words += "<br>" + tag("p", again, "large")
    return words


def _forecast(model: Model, answer: Answer) -> str:
    words = tag("p", answer.headline or "", "huge")
    if answer.spread:
        words += tag("p", answer.spread, "large")
    risk = answer_words.pictured_risk(model, answer)
    if model.gives_ages and risk:
        words += paragraphs(answer.risks, "large") + _band(model, answer)
        width = round(_PEOPLE_HEIGHT * WIDTH_PER_HEIGHT)
        people = _people(risk, _PEOPLE_HEIGHT) + tag("p", risk.caption, "small")
        words = side_by_side(words, people, last_width=width + _GAP_BETWEEN_PEOPLE)
    else:
        words += _band(model, answer)
    alerts = boxed(paragraphs(answer.alerts, "strong")) if answer.alerts else ""
    return alerts + tag("h2", wording.heading(model)) + words


def _band(model: Model, answer: Answer) -> str:
    if answer.band is None:
        return ""
    title = tag("p", answer_words.band_title(model, answer), "strong")
    return boxed(title + paragraphs(answer.band.follow_up.splitlines()))


def _chart(model: Model, answer: Answer, height: int) -> str:
    """The curve by age or, from a model that gives no ages, 100 people at each horizon."""
    if model.gives_ages:
        return printing.picture("curve", _CHART_WIDTH, min(height, _HIGHEST_CURVE))
    risks = answer_words.risks(answer)
    if not risks:
        return ""
    widest = _CHART_WIDTH / len(risks) - _GAP_BETWEEN_PEOPLE
    height = min(height, round(widest / WIDTH_PER_HEIGHT))
    columns = [
        _people(risk, height) + tag("p", risk.caption, "small") + tag("p", risk.sentence, "strong")
        for risk in risks
    ]
    return side_by_side(*columns)


def _people(risk: Risk, height: int) -> str:
    return printing.picture(_people_name(risk), round(height * WIDTH_PER_HEIGHT), height)


def _people_name(risk: Risk) -> str:
    return f"people-{risk.years:g}"


def _pictures(model: Model, answer: Answer, chart_height: int) -> dict[str, QImage]:
    if not model.gives_ages:
        risks = answer_words.risks(answer)
        return {_people_name(risk): printed_people(risk.share) for risk in risks}
    pictures = {"curve": _curve(model, answer, min(chart_height, _HIGHEST_CURVE))}
    if risk := answer_words.pictured_risk(model, answer):
        pictures[_people_name(risk)] = printed_people(risk.share)
    return pictures


def _curve(model: Model, answer: Answer, height: int) -> QImage:
    from psobp_desktop.predict.curve import OnsetCurve  # late: these two need pyqtgraph
    from psobp_desktop.widgets.pictures import printed

    curve = OnsetCurve(model, PAPER)
    curve.show_answer(answer)
    return printed(curve, _CHART_WIDTH, height)


def _drivers(answer: Answer) -> str:
    if not answer.drivers:
        return ""
    moves = "; ".join(f"{say(each.title)} {each.move}" for each in answer.drivers)
    return tag("h2", answer.drivers_title or "") + tag("p", moves)


def _what_if(what_if: Sequence[str]) -> str:
    if not what_if:
        return ""
    question, *outcome = what_if
    return tag("h2", question) + paragraphs(outcome)


def _basis(inputs: Mapping[str, str], answer: Answer) -> str:
    return tag("h2", tr("Based on")) + _inputs(inputs) + paragraphs(answer.assumed, "small")


def _inputs(inputs: Mapping[str, str]) -> str:
    pairs = list(inputs.items())
    a_line = _INPUTS_A_LINE
    if len(pairs) >= _MANY_INPUTS:
        a_line += 1
    lines = []
    for start in range(0, len(pairs), a_line):
        lines.append([cell for pair in pairs[start : start + a_line] for cell in pair])
    return table(lines)


def _limits(model: Model) -> str:
    sentences = [*wording.limits(model), *wording.about(model)]
    return tag("h2", tr("Limits")) + tag("p", " ".join(map(say, sentences)), "small")


def _lines_for_notes(room: int) -> str:
    lines = (room - _NOTES_HEADING_HEIGHT) // _NOTE_LINE_HEIGHT
    if lines < 1:
        return ""
    return tag("h2", tr("Clinician's notes")) + printing.ruled_lines(lines, _NOTE_LINE_HEIGHT)


def _foot(model: Model) -> str:
    signature = tr("Clinician's signature: {line}", line=_LINE_FOR_SIGNATURE)
    last_line = side_by_side(tag("p", signature), tag("p", wording.identity(model), "right"))
    return tag("p", wording.NO_DIAGNOSIS, "strong") + "<br>" + last_line
