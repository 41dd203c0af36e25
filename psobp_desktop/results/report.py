"""The model report: the TRIPOD+AI items that software can know."""

from pathlib import Path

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
from psobp_engine.training.run import Run
from psobp_engine.validation.external import Evaluation


def save_report(
    run: Run, groups: dict[str, Validation], external: Evaluation | None, path: Path
) -> None:
    model, pictures = run.model, {}
    parts = [
        tag("h1", tr("Model report")),
        tag(
            "p",
            tr(
                "Model {id}, trained {date} with PSO-BP Desktop {version}",
                id=model.id,
                date=model.date,
                version=model.app_version,
            ),
            "small",
        ),
        paragraphs(wording.warnings(model), "strong"),
        tag("h2", tr("Purpose and outcome")),
        paragraphs(
            [
                wording.heading(model),
                model.study.title,
                model.population_note,
                model.study.describe(model.population),
            ]
        ),
        tag("h2", tr("Row flow")),
        paragraphs(run.story),
        tag("h2", tr("Attributes and missing data")),
        table(
            map(_attribute_row, model.attributes),
            [tr("Attribute"), tr("Levels or usual range"), tr("Missing"), tr("Filled with")],
        ),
        tag("h2", tr("Validation")),
    ]
    if model.validation and run.held_out:
        method = tr(
            "{n}-fold cross-validation of the whole pipeline, with a person's rows in one fold. "
            "Brackets hold 95% intervals, from a bootstrap over people.",
            n=model.settings.folds,
        )
        parts += [paragraphs([method]), _figures(model, model.validation)]
        for at, plot in enumerate(result_plots(model, run.held_out, model.validation, LIGHT)):
            pictures[f"plot{at}"] = printed(plot, 400, 290)
        parts.append(
            "<p>"
            + "".join(f"<img src='{name}' width='330' height='239'> " for name in pictures)
            + "</p>"
        )
        parts += [tag("h2", name) + _figures(model, each) for name, each in groups.items()]
    else:
        parts.append(paragraphs([wording.unfit_reason(model)]))
    if external:
        title = tr("Test on {table}", table=external.cohort.table.name)
        parts += [
            tag("h2", title),
            paragraphs(external.cohort.story),
            _figures(model, external.validation),
        ]
    settings = [
        f"{title_of(name)}: {text}"
        for name, value in model.settings
        if (text := value_text(name, value))
    ]
    general = tr(
        "Accuracy may be lower in another clinic or population. Test the model there before use."
    )
    unknown = tr(
        "To complete by hand for TRIPOD+AI: the source and dates of the data, eligibility, how "
        "outcomes and attributes were measured, treatments, the reason for the sample size, "
        "ethics approval, funding, and patient involvement."
    )
    parts += [
        tag("h2", tr("Settings")),
        table(settings[at : at + 3] for at in range(0, len(settings), 3)),
        tag("h2", tr("Limits")),
        paragraphs([*model.study.limits, general, wording.NO_DIAGNOSIS, unknown]),
    ]
    printing.save_pdf(printing.document("".join(parts), pictures), path)


def _attribute_row(attribute: Attribute) -> tuple[Text, ...]:
    setup = attribute.setup
    usual = (
        ", ".join(setup.levels)
        or f"{attribute.usual[0]:.4g} – {attribute.usual[1]:.4g} {setup.unit}"
    )
    return setup.title, usual, f"{attribute.missing_share:.1%}", attribute.typical_text


def _figures(model: Model, validation: Validation) -> str:
    heads = [tr("{n:,} {n:row|rows}", n=validation.rows), *map(say, wording.CONTENDERS.values())]
    return tag("p", wording.verdict(validation), "strong") + table(
        wording.figure_rows(validation, model.study), heads
    )
