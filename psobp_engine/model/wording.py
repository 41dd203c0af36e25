"""What a model is and how good it is, in plain words. Every interface uses these sentences."""

from collections.abc import Collection

from psobp_engine.cohort.study import Study
from psobp_engine.cohort.visit_roles import VisitRoles
from psobp_engine.model.figures import (
    LINEAR,
    MODEL,
    NO_ATTRIBUTES,
    SLOPE,
    Estimate,
    Figures,
    Validation,
)
from psobp_engine.model.model import Model
from psobp_engine.model.verdict_wording import verdict as verdict
from psobp_engine.runtime.messages import Message, Refusal

INVENTED = Message(
    "invented", "Trained on invented people. For demonstration only, never for a patient."
)
NO_DIAGNOSIS = Message("no_diagnosis", "This supports a clinician's judgement and is no diagnosis.")
_FRAMINGHAM = Message(
    "framingham",
    "The Framingham Heart Study's equation (Parikh and others, Annals of Internal Medicine, 2008). "
    "It was made for white American adults aged 20 to 69 without hypertension or diabetes.",
)
_NOT_VALIDATED_HERE = Message(
    "not_validated_here",
    "This published equation has not been validated on this clinic's people, whose risks may be "
    "higher or lower.",
)

CONTENDERS = {
    MODEL: Message("model", "This model"),
    LINEAR: Message("linear", "Linear model"),
    NO_ATTRIBUTES: Message("none", "No attributes"),
}

_SHORTEST_WORTH_SAYING = 1.5  # years. Ages are shown to the year
_FORMATS = {
    "rmse": ".2f",
    "mae": ".2f",
    "relative_error": ".1f",
    "coverage": ".1%",
    "observed_expected": ".2f",
    SLOPE: ".2f",
}


def identity(model: Model) -> Message:
    """Which model this is, in one line."""
    if model.parent:
        return Message(
            "updated_identity",
            "Model {id}, updated {date} from {parent}",
            id=model.id,
            date=model.date,
            parent=model.parent,
        )
    if model.published:
        return Message("published_identity", "Framingham equation, published in 2008")
    return Message("identity", "Model {id}, trained {date}", id=model.id, date=model.date)


def heading(model: Model) -> Message:
    """Whom a forecast describes."""
    if not model.gives_ages:
        return Message(
            "about_risks", "Risk of {name} for healthy people like this", name=model.condition.title
        )
    return model.study.heading(model.condition.title)


def limits(model: Model) -> list[Message]:
    """What its forecasts do not mean."""
    if not model.gives_ages:
        return [_only_risks(model)]
    found = list(model.study.limits)
    if model.roles.visits:
        found.append(_onset_rule(model.roles.visits))
    if model.roles.only:
        titles = [restriction.title for restriction in model.roles.only]
        found.append(Message("only", "It learnt only from “{conditions}”.", conditions=titles))
    shortest = model.population.risk_times.shortest
    if shortest >= _SHORTEST_WORTH_SAYING:
        found.append(
            Message(
                "early_onsets_unseen",
                "The visits were too far apart to date an onset within the first {years:g} years, "
                "so ages that soon are rough.",
                years=shortest,
            )
        )
    return found


def _only_risks(model: Model) -> Message:
    return Message(
        "only_risks",
        "It gives risks only within {years} years, and no age at onset. They assume that the "
        "person lives that long.",
        years=[f"{years:g}" for years in model.horizons],
    )


def _onset_rule(roles: VisitRoles) -> Message:
    """It names only the records that the rule had a column for."""
    pressure = f"{roles.rule.systolic:g}/{roles.rule.diastolic:g}"
    if roles.rule.confirmed:
        reading = Message(
            "high_twice", "a pressure from {pressure} at two visits in a row", pressure=pressure
        )
    else:
        reading = Message("high_once", "a pressure from {pressure} at one visit", pressure=pressure)
    if roles.diagnosed and roles.treated:
        record = Message("either_record", "a recorded diagnosis or treatment")
    elif roles.diagnosed:
        record = Message("diagnosis_record", "a recorded diagnosis")
    elif roles.treated:
        record = Message("treatment_record", "a recorded treatment")
    else:
        return Message("onset_rule", "The onset is {reading}.", reading=reading)
    return Message(
        "onset_rule", "The onset is {reading}, or {record}.", reading=reading, record=record
    )


def warnings(model: Model) -> list[Message]:
    """What must go with every answer."""
    found = []
    if model.invented:
        found.append(INVENTED)
    if model.published and model.validation is None:
        found.append(_NOT_VALIDATED_HERE)
    if not model.is_fit_for_patients:
        found.append(unfit_reason(model))
    return found


def require_fit_for_patients(model: Model, file: str) -> None:
    if not model.is_fit_for_patients:
        raise Refusal(
            "unfit_model",
            "{file} cannot be used for patients. {reason}",
            file=file,
            reason=unfit_reason(model),
        )


def unfit_reason(model: Model) -> Message:
    if model.validation is None:
        return Message(
            "not_validated", "This model has not been validated, so its accuracy is unknown."
        )
    if model.has_skill:
        return Message(
            "miscalibrated",
            "This model is miscalibrated: tested on new people, its risks or ranges did not hold.",
        )
    return Message(
        "no_skill",
        "This model cannot tell people apart: tested on new people, it did no better than giving "
        "everyone the same answer.",
    )


def about(model: Model) -> list[Message | str]:
    """Whom the model learnt from, and how well it did."""
    sentences: list[Message | str] = []
    if model.population_note:
        sentences.append(model.population_note.rstrip(".。") + ".")
    sentences.append(_FRAMINGHAM if model.published else model.study.describe(model.population))
    if model.validation:
        sentences.append(accuracy(model.validation))
    return sentences


def accuracy(validation: Validation) -> Message:
    figures = validation.figures
    if "mae" in figures:
        return Message(
            "accuracy_years",
            "Tested on new people, it was off by {model:.1f} years on average, against {none:.1f} "
            "when everyone is given the same age.",
            model=figures["mae"][MODEL].value,
            none=figures["mae"][NO_ATTRIBUTES].value,
        )
    if "c_index" not in figures:
        return Message("too_few_pairs", "There were too few onsets to rank people by.")
    return Message(
        "accuracy_pairs",
        "Tested on pairs of new people, it told who had the onset sooner {model:.0f} times in 100, "
        "where chance is 50.",
        model=100 * figures["c_index"][MODEL].value,
    )


def figure_rows(validation: Validation, study: Study) -> list[tuple[Message | str, ...]]:
    """Each metric's title, then each contender's value with its 95% interval."""
    rows: list[tuple[Message | str, ...]] = []
    by_horizon = {validation.horizon: validation.figures}
    by_horizon |= {each.horizon: each.figures for each in validation.other_horizons}
    for horizon, figures in by_horizon.items():
        rows += rows_at(figures, study, horizon)
    return rows


def rows_at(
    figures: Figures, study: Study, horizon: float | None, contenders: Collection[str] = CONTENDERS
) -> list[tuple[Message | str, ...]]:
    """The rows of one horizon, with a dash where a contender has no such figure."""
    rows: list[tuple[Message | str, ...]] = []
    for metric, figure in figures.items():
        texts = {name: with_interval(metric, estimate) for name, estimate in figure.items()}
        cells = [texts.get(name, "–") for name in contenders]
        rows.append((metric_title(metric, study, horizon), *cells))
    return rows


def metric_title(metric: str, study: Study, horizon: float | None) -> Message:
    when = study.at_time(horizon or 0)
    titles = {
        "rmse": Message("rmse", "RMSE, years"),
        "mae": Message("mae", "Mean absolute error, years"),
        "r2": Message("r2", "R²"),
        "relative_error": Message("relative_error", "Relative error, %"),
        "coverage": Message("coverage", "Within the 80% range"),
        "c_index": Message("c_index", "C index"),
        "auc": Message("auc", "AUC {when}", when=when),
        "brier": Message("brier", "Brier score {when}", when=when),
        "observed_expected": Message("observed_expected", "Observed / expected {when}", when=when),
        SLOPE: Message("calibration_slope", "Calibration slope {when}", when=when),
    }
    return titles[metric]


def figure_text(metric: str, value: float) -> str:
    return format(value, "z" + _FORMATS.get(metric, ".3f"))


def with_interval(metric: str, estimate: Estimate) -> Message:
    return Message(
        "interval",
        "{value} ({low} to {high})",
        value=figure_text(metric, estimate.value),
        low=figure_text(metric, estimate.low),
        high=figure_text(metric, estimate.high),
    )
