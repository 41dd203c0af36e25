"""The model report: the TRIPOD+AI items that software can know, and places for the others."""

from dataclasses import replace

from psobp_engine.cohort.building import build_cohort
from psobp_engine.cohort.cohort import Cohort
from psobp_engine.model import wording
from psobp_engine.model.figures import Validation
from psobp_engine.model.model import Model
from psobp_engine.reports.accuracy import accuracy_section
from psobp_engine.reports.attributes import attributes_section
from psobp_engine.reports.calibration import calibration_section
from psobp_engine.reports.methods import methods_section, settings_section
from psobp_engine.reports.parts import Paragraph, Part, Section, Tabulation, Wording
from psobp_engine.reports.people import people_section
from psobp_engine.reports.predictors import predictors_section
from psobp_engine.reports.privacy import counts_in
from psobp_engine.reports.subject import Subject
from psobp_engine.reports.transfer import transfer_section
from psobp_engine.reports.usefulness import usefulness_section
from psobp_engine.results.external_test import ExternalTest
from psobp_engine.results.records import RunResults
from psobp_engine.runtime.messages import Message, Refusal
from psobp_engine.storage.project import Project
from psobp_engine.training.run import Run


def report_of(project: Project, run: Run) -> list[Section]:
    """The sections in order. The first one's title is the report's."""
    model = run.model
    cohort = _cohort_of(project, run)
    results = project.results_of(run)
    sections: list[Section | None] = [
        _summary(model),
        _purpose(run),
        methods_section(run),
        predictors_section(run, cohort),
    ]
    if model.validation and run.held_out:
        subject = Subject(model, run.held_out, model.validation, model.validation.horizon, cohort)
        sections.append(people_section(subject) or _people_unknown())
        sections.extend(_evidence(subject))
        sections.append(attributes_section(subject))
        sections.append(_groups(model, results, test_number=None))
    sections.extend(transfer_section(transfer) for transfer in results.transfers)
    for number, test in enumerate(results.tests):
        sections.append(_external_test(model, test))
        sections.append(_groups(model, results, number))
    sections.extend([_limits(model), _left_to_the_author(), settings_section(model.settings)])
    return [section for section in sections if section]


def _cohort_of(project: Project, run: Run) -> Cohort | None:
    """None if the table has changed since the run."""
    try:
        cohort = build_cohort(project.table, project.roles)
    except Refusal:
        return None
    return cohort.under(run.model.settings.preset) if run.is_of(cohort) else None


def _paragraphs(*sentences: Wording) -> tuple[Paragraph, ...]:
    return tuple(Paragraph((sentence,)) for sentence in sentences if sentence)


def _summary(model: Model) -> Section:
    origin = Message(
        "origin",
        "Model {id}, trained {date} with PSO-BP Desktop {version}",
        id=model.id,
        date=model.date,
        version=model.app_version,
    )
    parts = _paragraphs(origin, *wording.warnings(model))
    if model.validation:
        verdict = (wording.verdict(model.validation), wording.accuracy(model.validation))
        parts = (*parts, Paragraph(verdict))
    return Section(Message("report", "Model report"), parts)


def _purpose(run: Run) -> Section:
    model = run.model
    parts = _paragraphs(
        wording.heading(model),
        model.population_note,
        model.study.describe(model.population),
        *counts_in(run.story),
    )
    return Section(Message("purpose", "Purpose and outcome"), parts)


def _people_unknown() -> Section:
    changed = Message(
        "people_unknown",
        "The table has changed since this model was trained, so its people are not described here.",
    )
    return Section(Message("participants", "Participants"), _paragraphs(changed))


def _evidence(subject: Subject) -> list[Section | None]:
    return [accuracy_section(subject), calibration_section(subject), usefulness_section(subject)]


def _figures(model: Model, validation: Validation, title: Wording) -> Tabulation:
    rows = Message("rows", "{n:,} {n:row|rows}", n=validation.rows)
    return Tabulation(
        title=title,
        headings=(rows, *wording.CONTENDERS.values()),
        rows=tuple(wording.figure_rows(validation, model.study)),
        note=Message("brackets", "Brackets hold 95% intervals."),
    )


def _groups(model: Model, results: RunResults, test_number: int | None) -> Section | None:
    """A split is of the results that were on show, so it follows those."""
    split = results.split
    if split is None or not split.figures or results.shown_test != test_number:
        return None
    parts: list[Part] = []
    for name, validation in split.figures.items():
        verdict = wording.verdict(validation)
        parts.append(replace(_figures(model, validation, name), note=verdict))
    return Section(Message("split", "Split by {name}", name=split.column), tuple(parts))


def _external_test(model: Model, test: ExternalTest) -> Section:
    title = Message("test_on", "Test on {table}", table=test.table_name)
    parts: list[Part] = [
        Paragraph((test.verdict, *test.accuracy)),
        *_paragraphs(*test.warnings, *counts_in(test.story), *test.remarks),
    ]
    if test.validation and test.held_out:
        subject = Subject(model, test.held_out, test.validation, test.validation.horizon, None)
        for section in _evidence(subject):
            if section:
                parts.extend(_naming_the_test(part, title) for part in section.parts)
    return Section(title, tuple(parts))


def _naming_the_test(part: Part, test: Message) -> Part:
    """A caption is read on its own, and would otherwise repeat the cross-validation's."""
    if isinstance(part, Paragraph):
        return part
    title = Message("of_test", "{title} ({test})", title=part.title, test=test)
    return replace(part, title=title)


def _limits(model: Model) -> Section:
    elsewhere = Message(
        "elsewhere",
        "Accuracy may be lower in another clinic or population. Test the model there before use.",
    )
    parts = _paragraphs(*wording.limits(model), elsewhere, wording.NO_DIAGNOSIS)
    return Section(Message("limits", "Limits"), parts)


def _left_to_the_author() -> Section:
    items = (
        Message("background", "Background, objectives and intended users"),
        Message("source", "The source, setting and dates of the data"),
        Message("eligibility", "Eligibility, and treatments received"),
        Message("measurement", "How outcomes and attributes were measured, and any blinding"),
        Message("sample_size", "The reason for the sample size"),
        Message("other_runs", "Other settings and models that were tried on these data"),
        Message("fairness", "Fairness between groups of people"),
        Message("ethics", "Ethics approval and consent"),
        Message("funding", "Funding and conflicts of interest"),
        Message("openness", "Protocol, registration, and the sharing of data and code"),
        Message("involvement", "Patient and public involvement"),
        Message("interpretation", "Interpretation, and use in care"),
    )
    blank = Message("to_fill_in", "[To be filled in by the author]")
    table = Tabulation(
        title=Message("author_items", "TRIPOD+AI items that software cannot know"),
        headings=(Message("item", "Item"), Message("statement", "Statement")),
        rows=tuple((item, blank) for item in items),
    )
    return Section(Message("by_hand", "To complete by hand"), (table,))
