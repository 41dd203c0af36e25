"""The attributes that a model uses, and the columns that it does not."""

from psobp_engine.cohort.cohort import Cohort
from psobp_engine.model.attribute import Attribute
from psobp_engine.reports.parts import Section, Tabulation, Wording
from psobp_engine.reports.variables import title_with_unit
from psobp_engine.runtime.messages import Message
from psobp_engine.tables.values.vocabulary import title_for
from psobp_engine.training.run import Run


def predictors_section(run: Run, cohort: Cohort | None) -> Section:
    used = Tabulation(
        title=Message("attributes_used", "The attributes that the model uses"),
        headings=(
            Message("attribute", "Attribute"),
            Message("usual", "Levels or usual range"),
            Message("missing", "Missing"),
            Message("filled_with", "Filled with"),
        ),
        rows=tuple(_used_row(attribute) for attribute in run.model.attributes),
        note=Message("usual_range", "The usual range holds the middle 95% of the training rows."),
    )
    dropped = Tabulation(
        title=Message("dropped", "The columns that were dropped, and why"),
        headings=(Message("column", "Column"), Message("reason", "Reason")),
        rows=(*_not_chosen(run, cohort), *_screened_out(run)),
    )
    title = Message("predictors", "Attributes and missing data")
    return Section(title, (used, dropped) if dropped.rows else (used,))


def _used_row(attribute: Attribute) -> tuple[Wording, ...]:
    low, high = attribute.usual
    usual: Wording = f"{low:.4g} – {high:.4g}"
    typical: Wording = f"{attribute.typical:.4g}"
    if attribute.options:
        usual = Message("levels", "{levels}", levels=list(attribute.options.values()))
        typical = attribute.typical_text
    return (title_with_unit(attribute), usual, f"{attribute.missing_share:.1%}", typical)


def _not_chosen(run: Run, cohort: Cohort | None) -> list[tuple[Wording, Wording]]:
    forced = Message("forced_out", "the analyst forced it out")
    reduced = Message("not_in_reduct", "the reduction did not keep it")
    return [
        (title, forced if name in run.model.settings.force_out else reduced)
        for name, title in _candidates(run, cohort).items()
        if name not in run.model.names
    ]


def _candidates(run: Run, cohort: Cohort | None) -> dict[str, Wording]:
    """Their titles, by name. Once the table has changed, the validation knows only names."""
    if cohort:
        return {setup.name: title_for(setup) for setup in cohort.people.attributes}
    validation = run.model.validation
    return {name: name for name in validation.importance} if validation else {}


def _screened_out(run: Run) -> list[tuple[Wording, Wording]]:
    reasons = [message.values for message in run.story if message.code == "column_left_out"]
    by_analyst = Message("unused", "the analyst left it out")
    return [
        (each["name"], by_analyst if each["reason"].code == by_analyst.code else each["reason"])
        for each in reasons
    ]
