"""The model report: the TRIPOD+AI items that software can know. Each section is made as HTML."""

from collections.abc import Iterable
from pathlib import Path

from PySide6.QtGui import QImage

from psobp_desktop.results.plots import result_plots
from psobp_desktop.runtime.language import say, tr
from psobp_desktop.widgets import printing
from psobp_desktop.widgets.parameters import title_of, value_text
from psobp_desktop.widgets.pictures import printed
from psobp_desktop.widgets.printing import Text, paragraphs, table, tag
from psobp_desktop.widgets.theme import LIGHT
from psobp_engine.model import wording
from psobp_engine.model.attribute import Attribute
from psobp_engine.model.figures import Validation
from psobp_engine.model.model import Model
from psobp_engine.results.external_test import ExternalTest
from psobp_engine.training.run import Run

# A plot is laid out with room for its labels, and then shrunk so that two fit across the page.
_DRAWN_WIDTH = 400
_DRAWN_HEIGHT = 290
_PLACED_WIDTH = 330
_PLACED_HEIGHT = 239

_SETTINGS_A_ROW = 3


def save_report(
    run: Run, groups: dict[str, Validation], tests: Iterable[ExternalTest], path: Path
) -> None:
    """Write a PDF. `groups` are cross-validated figures by group, under their names."""
    model = run.model
    pictures = _pictures(run)
    sections = [
        _title(model),
        _purpose(model),
        _section(tr("Row flow"), paragraphs(run.story)),
        _attributes(model),
        _validation(run, groups, pictures),
    ]
    sections.extend(_external_test(model, test) for test in tests)
    sections.append(_settings(model))
    sections.append(_limits(model))
    printing.save_pdf(printing.document("".join(sections), pictures), path)


def _pictures(run: Run) -> dict[str, QImage]:
    """The plots, under the names that the HTML knows them by."""
    validation = run.model.validation
    if not (validation and run.held_out):
        return {}
    plots = result_plots(run.model, run.held_out, validation, LIGHT)
    return {
        f"plot{position}": printed(plot, _DRAWN_WIDTH, _DRAWN_HEIGHT)
        for position, plot in enumerate(plots)
    }


def _section(heading: str, *parts: str) -> str:
    return tag("h2", heading) + "".join(parts)


def _title(model: Model) -> str:
    origin = tr(
        "Model {id}, trained {date} with PSO-BP Desktop {version}",
        id=model.id,
        date=model.date,
        version=model.app_version,
    )
    warnings = paragraphs(wording.warnings(model), "strong")
    return tag("h1", tr("Model report")) + tag("p", origin, "small") + warnings


def _purpose(model: Model) -> str:
    lines: list[Text] = [
        wording.heading(model),
        model.study.title,
        model.population_note,
        model.study.describe(model.population),
    ]
    return _section(tr("Purpose and outcome"), paragraphs(lines))


def _attributes(model: Model) -> str:
    headings = [tr("Attribute"), tr("Levels or usual range"), tr("Missing"), tr("Filled with")]
    rows = [_attribute_row(attribute) for attribute in model.attributes]
    return _section(tr("Attributes and missing data"), table(rows, headings))


def _attribute_row(attribute: Attribute) -> list[Text]:
    setup = attribute.setup
    if setup.levels:
        usual = ", ".join(setup.levels)
    else:
        low, high = attribute.usual
        usual = f"{low:.4g} – {high:.4g} {setup.unit}"
    return [setup.title, usual, f"{attribute.missing_share:.1%}", attribute.typical_text]


def _validation(run: Run, groups: dict[str, Validation], picture_names: Iterable[str]) -> str:
    model = run.model
    if not (model.validation and run.held_out):
        return _section(tr("Validation"), paragraphs([wording.unfit_reason(model)]))
    method = tr(
        "{n}-fold cross-validation of the whole pipeline, with a person's rows in one fold. "
        "Brackets hold 95% intervals, from a bootstrap over people.",
        n=model.settings.folds,
    )
    images = "".join(
        f"<img src='{name}' width='{_PLACED_WIDTH}' height='{_PLACED_HEIGHT}'> "
        for name in picture_names
    )
    everyone = _section(
        tr("Validation"),
        paragraphs([method]),
        _figures(model, model.validation),
        f"<p>{images}</p>",
    )
    by_group = [_section(name, _figures(model, validation)) for name, validation in groups.items()]
    return everyone + "".join(by_group)


def _external_test(model: Model, external: ExternalTest) -> str:
    heading = tr("Test on {table}", table=external.table_name)
    if external.validation is None:
        return _section(heading, paragraphs([external.verdict], "strong"))
    return _section(
        heading,
        paragraphs([*external.story, *external.remarks]),
        paragraphs(external.warnings, "strong"),
        _figures(model, external.validation),
    )


def _figures(model: Model, validation: Validation) -> str:
    contenders = [say(title) for title in wording.CONTENDERS.values()]
    headings = [tr("{n:,} {n:row|rows}", n=validation.rows), *contenders]
    rows = wording.figure_rows(validation, model.study)
    return tag("p", wording.verdict(validation), "strong") + table(rows, headings)


def _settings(model: Model) -> str:
    cells = []
    for name, value in model.settings:
        if text := value_text(name, value):
            cells.append(f"{title_of(name)}: {text}")
    row_starts = range(0, len(cells), _SETTINGS_A_ROW)
    rows = [cells[start : start + _SETTINGS_A_ROW] for start in row_starts]
    return _section(tr("Settings"), table(rows))


def _limits(model: Model) -> str:
    elsewhere = tr(
        "Accuracy may be lower in another clinic or population. Test the model there before use."
    )
    left_to_the_author = tr(
        "To complete by hand for TRIPOD+AI: the source and dates of the data, eligibility, how "
        "outcomes and attributes were measured, treatments, the reason for the sample size, "
        "ethics approval, funding, and patient involvement."
    )
    limits: list[Text] = [
        *wording.limits(model),
        elsewhere,
        wording.NO_DIAGNOSIS,
        left_to_the_author,
    ]
    return _section(tr("Limits"), paragraphs(limits))
