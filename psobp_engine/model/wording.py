"""What a model is and how good it is, in plain words. Every interface uses these sentences."""

from psobp_engine.cohort.roles import Study
from psobp_engine.model.model import Model, Validation
from psobp_engine.runtime.messages import Message

INVENTED = Message(
    "invented", "Trained on invented people. For demonstration only, never for a patient."
)
SURVIVAL = Message("assumes_survival", "Ages and risks assume that the person lives that long.")
NO_DIAGNOSIS = Message("no_diagnosis", "This supports a clinician's judgement and is no diagnosis.")

STUDIES = {
    Study.CASES: Message("cases", "Cases only"),
    Study.FOLLOW_UP: Message("follow_up", "Follow-up"),
    Study.SURVEY: Message("survey", "Survey"),
}
CONTENDERS = {
    "model": Message("model", "This model"),
    "linear": Message("linear", "Linear model"),
    "none": Message("none", "No attributes"),
}


def condition(model: Model) -> Message | str:
    return (
        Message("hypertension", "hypertension")
        if model.condition == "hypertension"
        else model.condition
    )


def heading(model: Model) -> Message:
    """Whom a forecast describes."""
    name = condition(model)
    if model.study == Study.FOLLOW_UP:
        return Message(
            "about_healthy", "Age at onset of {name} for healthy people like this", name=name
        )
    if model.study == Study.SURVEY:
        return Message(
            "about_similar", "Age at onset of {name} among similar people in a survey", name=name
        )
    return Message(
        "about_cases", "Age at onset among similar people who developed {name}", name=name
    )


def limits(model: Model) -> list[Message]:
    if model.study == Study.CASES:
        return [
            Message(
                "cases_limit",
                "It learnt only from people who had the onset, so it does not give a healthy "
                "person's risk.",
            )
        ]
    if model.study == Study.SURVEY:
        text = (
            "Attributes may have been measured after the onset, so this is an association, not a "
            "risk."
        )
        return [Message("survey_limit", text), SURVIVAL]
    return [SURVIVAL]


def warnings(model: Model) -> list[Message]:
    """What must go with every answer."""
    return [INVENTED] * model.invented + ([] if model.has_skill else [unfit_reason(model)])


def unfit_reason(model: Model) -> Message:
    if model.validation is None:
        return Message(
            "not_validated", "This model has not been validated, so its accuracy is unknown."
        )
    return Message(
        "no_skill",
        "This model has no skill: on held-out people it did no better than ignoring their "
        "attributes.",
    )


def population(model: Model) -> Message:
    people = model.population
    values = {
        "rows": people.rows,
        "onsets": people.onsets,
        "young": people.youngest,
        "old": people.oldest,
    }
    if model.study == Study.FOLLOW_UP:
        text = (
            "Learnt from {rows:,} records with {onsets:,} onsets, followed for up to {years:.0f} "
            "years. For ages {young:.0f} to {old:.0f}."
        )
        return Message("follow_up_population", text, years=people.follow_up, **values)
    text = "Learnt from {rows:,} records with {onsets:,} onsets. For ages {young:.0f} to {old:.0f}."
    return Message("population", text, **values)


def accuracy(validation: Validation) -> Message:
    if "mae" in validation.figures:
        text = (
            "On held-out people it was off by {model:.1f} years on average, against {none:.1f} "
            "without attributes."
        )
        return Message(
            "accuracy_years", text, **{k: e.value for k, e in validation.figures["mae"].items()}
        )
    if "c_index" not in validation.figures:
        return Message("too_few_pairs", "There were too few onsets to rank people by.")
    text = (
        "Of two held-out people, it told who had the onset sooner {model:.0f} times in 100, where "
        "chance is 50."
    )
    return Message("accuracy_pairs", text, model=100 * validation.figures["c_index"]["model"].value)


def about(model: Model) -> list[Message | str]:
    """Whom the model learnt from, and how well it did."""
    note: list[Message | str] = [model.population_note.rstrip(".。") + "."] * bool(
        model.population_note
    )
    return [*note, population(model), *([accuracy(model.validation)] if model.validation else [])]


def verdict(validation: Validation) -> Message:
    """The one sentence that leads the results."""
    if not validation.has_skill:
        return Message(
            "verdict_no_skill",
            "This model has no skill: it is no better than a baseline that ignores the attributes.",
        )
    if validation.gain_over_linear.low > 0:
        return Message(
            "verdict_better",
            "This model has skill, and it beats a simple linear model, with {gain:.1%} less "
            "squared error.",
            gain=validation.gain_over_linear.value,
        )
    if validation.gain_over_linear.high < 0:
        return Message(
            "verdict_worse", "This model has skill, but a simple linear model does better."
        )
    return Message(
        "verdict_level", "This model has skill, but it is no better than a simple linear model."
    )


def error_name(study: Study) -> Message:
    """Of the one figure that searches and comparisons go by."""
    return (
        Message("rmse", "RMSE, years")
        if study == Study.CASES
        else Message("mean_brier", "Mean Brier score")
    )


def metric_title(metric: str, study: Study, horizon: float | None) -> Message:
    when = Message("by_age", "by age {t:g}", t=horizon or 0)
    if study == Study.FOLLOW_UP:
        when = Message("within", "at {t:g} years", t=horizon or 0)
    return {
        "rmse": Message("rmse", "RMSE, years"),
        "mae": Message("mae", "Mean absolute error, years"),
        "r2": Message("r2", "R²"),
        "relative_error": Message("relative_error", "Relative error, %"),
        "coverage": Message("coverage", "Within the 80% range"),
        "c_index": Message("c_index", "C index"),
        "auc": Message("auc", "AUC {when}", when=when),
        "brier": Message("brier", "Brier score {when}", when=when),
        "observed_expected": Message("observed_expected", "Observed / expected {when}", when=when),
    }[metric]


def figure_text(metric: str, value: float) -> str:
    places = {
        "rmse": ".2f",
        "mae": ".2f",
        "relative_error": ".1f",
        "coverage": ".1%",
        "observed_expected": ".2f",
    }
    return format(value, "z" + places.get(metric, ".3f"))


def figure_rows(validation: Validation, study: Study) -> list[tuple[Message | str, ...]]:
    """Each metric's title, then each contender's value with its 95% interval."""
    text = "{value} ({low} to {high})"
    return [
        (
            metric_title(metric, study, validation.horizon),
            *(
                Message("interval", text, **{k: figure_text(metric, v) for k, v in figure[name]})
                for name in CONTENDERS
            ),
        )
        for metric, figure in validation.figures.items()
    ]
