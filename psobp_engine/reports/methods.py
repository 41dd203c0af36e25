"""The methods of a report: what was really run, and with which settings."""

from itertools import zip_longest

from psobp_engine.model.model import Model
from psobp_engine.reports.parts import Paragraph, Section, Tabulation, Wording
from psobp_engine.runtime.messages import Message
from psobp_engine.settings.settings import Settings
from psobp_engine.settings.titles import setting_title, value_title
from psobp_engine.training.run import Run


def methods_section(run: Run) -> Section:
    model = run.model
    fitting = (
        _software(model),
        Message("kind_of_study", "Kind of study: {study}.", study=model.study.title),
        *_visit_rows(model),
        _completion(model.settings),
        *_reduction(run),
        *_network(model.settings),
        _loss(model),
        *_blend(model),
    )
    parts = (Paragraph(fitting), Paragraph(_validation(model)))
    return Section(Message("methods", "Methods"), parts)


def settings_section(settings: Settings) -> Section:
    """Two settings to a row, so that they fit on a page."""
    pairs = [(setting_title(name), value_title(value)) for name, value in settings]
    pairs = [(title, value) for title, value in pairs if value]
    half = (len(pairs) + 1) // 2
    sides = zip_longest(pairs[:half], pairs[half:], fillvalue=("", ""))
    headings = (Message("setting", "Setting"), Message("value", "Value"))
    table = Tabulation(
        title=Message("settings_used", "The settings of this run"),
        headings=headings * 2,
        rows=tuple((*left, *right) for left, right in sides),
    )
    return Section(Message("settings", "Settings"), (table,))


def _software(model: Model) -> Message:
    return Message(
        "software",
        "The model was developed with PSO-BP Desktop {version} (seed {seed}).",
        version=model.app_version,
        seed=model.settings.seed,
    )


def _visit_rows(model: Model) -> list[Message]:
    if not model.roles.visits:
        return []
    sentence = Message(
        "visit_rows",
        "Every healthy visit that had a later one was a row, followed from that day. A value that "
        "a visit lacked was the person's latest earlier one, if any.",
    )
    return [sentence]


def _completion(settings: Settings) -> Message:
    if settings.completion == "drop":
        return Message("rows_dropped", "Rows with a missing attribute were left out of fitting.")
    return Message(
        "gaps_filled", "Missing values were filled with the mean or mode of the training rows."
    )


def _reduction(run: Run) -> list[Message]:
    settings = run.model.settings
    used = len(run.model.attributes)
    sentences = []
    if settings.reducer == "none":
        sentences.append(Message("no_reducer", "No reducer was run."))
    else:
        sentences.append(
            Message(
                "reduced",
                "Rough-set reduction (reducer: {reducer}; discretiser: {discretiser}) chose "
                "{n} {n:attribute|attributes}.",
                reducer=value_title(settings.reducer),
                discretiser=value_title(settings.discretiser),
                n=len(run.reduct),
            )
        )
    if settings.force_in or settings.force_out:
        sentences.append(
            Message("forced", "The analyst forced attributes in or out, as the settings list.")
        )
    if len(run.reduct) < used:
        sentences.append(
            Message(
                "more_kept", "The reduct alone was less accurate, so more attributes were kept."
            )
        )
    sentences.append(Message("uses", "The model uses {n} {n:attribute|attributes}.", n=used))
    return sentences


def _network(settings: Settings) -> list[Message]:
    shape = Message(
        "shape",
        "Each network had one hidden layer of {n} {n:node|nodes} (activation: {activation}).",
        n=settings.hidden,
        activation=value_title(settings.activation),
    )
    return [shape, _search(settings), _refinement(settings)]


def _search(settings: Settings) -> Message:
    if settings.search == "random" or settings.iterations == 0:
        return Message("random_start", "Its starting weights were drawn at random.")
    return Message(
        "searched",
        "Its starting weights were found by a search ({search}; size {size}; at most "
        "{iterations:,} iterations).",
        search=value_title(settings.search),
        size=settings.particles,
        iterations=settings.iterations,
    )


def _refinement(settings: Settings) -> Message:
    if settings.epochs == 0:
        return Message("no_bp", "They were not refined by backpropagation.")
    return Message(
        "refined",
        "They were refined by backpropagation, with a learning rate of {rate:g} and a momentum "
        "of {momentum:g}.",
        rate=settings.learning_rate,
        momentum=settings.momentum,
    )


def _loss(model: Model) -> Message:
    if model.study.censored:
        return Message(
            "likelihood",
            "Training maximised a likelihood in which people without the onset are censored, and "
            "an onset between two visits is an interval.",
        )
    return Message("squared_error", "Training minimised the squared error of the age at onset.")


def _blend(model: Model) -> list[Message]:
    settings = model.settings
    sentences = []
    if settings.inner_folds > 1:
        sentences.append(
            Message("averaged", "Networks were trained on inner folds of the rows, and averaged.")
        )
    if settings.weight_decay is None:
        sentences.append(
            Message(
                "blended",
                "Candidates with different penalties, which may include a linear model, were "
                "blended by their error on rows held out within the training data.",
            )
        )
    return sentences


def _validation(model: Model) -> tuple[Wording, ...]:
    if model.stopped_early:
        stopped = Message(
            "stopped_training",
            "Training was stopped by hand before it had finished, and the model was not validated.",
        )
        return (stopped,)
    if model.validation is None and model.settings.folds:
        return (Message("stopped_validation", "The run was stopped during its cross-validation."),)
    if model.validation is None:
        return (Message("no_folds", "No cross-validation was run."),)
    folds = Message(
        "cross_validated",
        "Accuracy was estimated by {n}-fold cross-validation of the whole pipeline, with a "
        "person's rows in one fold. A linear model and a model without attributes were fitted in "
        "the same folds. The 95% intervals of the accuracy figures come from a bootstrap over "
        "people.",
        n=model.settings.folds,
    )
    return (folds,)
