"""What has drifted since a model was made, old beside new, and what an update would gain."""

from psobp_engine.model import wording
from psobp_engine.model.figures import MODEL, Estimate, Validation
from psobp_engine.reports.parts import Paragraph, Section, Tabulation, Wording
from psobp_engine.reports.update_advice import (
    advice,
    method_title,
    overlap_advice,
    what_was_refitted,
)
from psobp_engine.reports.variables import NO_FIGURE
from psobp_engine.runtime.messages import Message
from psobp_engine.training.updating.review import ModelReview
from psobp_engine.validation.drift import AttributeDrift, attribute_drifts, has_fallen


def drift_section(review: ModelReview) -> Section:
    evaluation = review.evaluation
    drifts = attribute_drifts(review.parent, evaluation.cohort.people)
    cautions = (*evaluation.warnings, *overlap_advice(review))
    caution_parts = [Paragraph(cautions)] if cautions else []
    parts: tuple[Paragraph | Tabulation, ...] = (
        *caution_parts,
        Paragraph((people_sentence(review),)),
        Paragraph((calibration_sentence(review),)),
        Paragraph((ranking_sentence(review),)),
        Paragraph(tuple(advice(review))),
        _figures_table(review),
        _people_table(review, drifts),
        Paragraph((evaluation.cohort.account,)),
        Paragraph(tuple(evaluation.remarks)),
    )
    return Section(Message("drift", "The model on new data"), parts)


def people_sentence(review: ModelReview) -> Message:
    if review.parent.published:
        return Message(
            "people_unpublished",
            "The equation holds no record of its own people, so these cannot be compared with "
            "them.",
        )
    drifts = attribute_drifts(review.parent, review.evaluation.cohort.people)
    changed = [each.attribute.title for each in drifts if each.has_drifted]
    if changed:
        return Message(
            "people_drifted",
            "The people have drifted: the typical value or the share missing has changed for "
            "{names}.",
            names=changed,
        )
    return Message(
        "people_alike", "The people show no clear drift, in typical values or in shares missing."
    )


def calibration_sentence(review: ModelReview) -> Message:
    finding = _calibration_finding(review)
    if review.unchanged.calibrated is False:
        return Message(
            "calibration_drifted",
            "The calibration has drifted: the model is miscalibrated for these people. {finding}",
            finding=finding,
        )
    return Message(
        "calibration_holds", "The calibration shows no clear drift. {finding}", finding=finding
    )


def ranking_sentence(review: ModelReview) -> Message:
    if review.parent.study.censored:
        metric = "c_index"
        new = _figure(review.unchanged, metric)
    else:  # a wrong level lowers R² too, and is no fault of the ranking
        metric = "r2"
        new = _figure(review.recalibrated.validation, metric)
    old = _figure(review.parent.validation, metric)
    if new is None:
        return Message("too_few_pairs", "There were too few onsets to rank people by.")
    name = Message("r2_recalibrated", "R² after recalibration")
    if review.parent.study.censored:
        name = wording.metric_title(metric, review.parent.study, None)
    if old is None:
        return Message(
            "ranking_new",
            "The ranking has no earlier figure to compare with: {name} is {new:z.2f} here.",
            name=name,
            new=new.value,
        )
    if has_fallen(old, new):
        return Message(
            "ranking_drifted",
            "The ranking has drifted: {name} is {new:z.2f}, down from {old:z.2f}. Recalibrating "
            "cannot mend that.",
            name=name,
            new=new.value,
            old=old.value,
        )
    return Message(
        "ranking_holds",
        "The ranking is not clearly worse: {name} is {new:z.2f}, against {old:z.2f} before.",
        name=name,
        new=new.value,
        old=old.value,
    )


def _calibration_finding(review: ModelReview) -> Wording:
    validation = review.unchanged
    if coverage := _figure(validation, "coverage"):
        return Message(
            "coverage_found", "Its 80% range held {share:.0%} of the onsets.", share=coverage.value
        )
    if ratio := _figure(validation, "observed_expected"):
        return Message(
            "onsets_found",
            "For every 100 onsets that it expected {when}, there were {observed:.0f}.",
            when=review.parent.study.at_time(validation.horizon or 0),
            observed=100 * ratio.value,
        )
    return ""


def _figure(validation: Validation | None, metric: str) -> Estimate | None:
    return validation.figures.get(metric, {}).get(MODEL) if validation else None


def _figures_table(review: ModelReview) -> Tabulation:
    parent = review.parent
    validations = [parent.validation, review.unchanged]
    validations += [model.validation for model in review.models.values()]
    columns = [_figure_texts(review, validation) for validation in validations]
    rows: list[tuple[Wording, ...]] = [
        (title, *(column.get(str(title), NO_FIGURE) for column in columns))
        for title, *_ in wording.figure_rows(review.unchanged, parent.study)
    ]
    rows.append((Message("passes", "Passes validation"), *map(_passes, validations)))
    return Tabulation(
        title=Message("update_figures", "Before, and on the new people"),
        headings=(
            "",
            Message("when_made", "When it was made"),
            Message("unchanged", "Unchanged"),
            *map(method_title, review.models),
        ),
        rows=tuple(rows),
        note=Message(
            "update_note",
            "On the new people, all are judged on the same held-out rows, with 95% intervals. "
            "{refitted}",
            refitted=what_was_refitted(review.extent),
        ),
    )


def _figure_texts(review: ModelReview, validation: Validation | None) -> dict[str, Wording]:
    """The model's own, by each figure's title, which names its horizon."""
    if validation is None:
        return {}
    rows = wording.figure_rows(validation, review.parent.study)
    return {str(title): own for title, own, *_ in rows}


def _passes(validation: Validation | None) -> Wording:
    if validation is None:
        return NO_FIGURE
    if validation.has_skill and validation.calibrated is not False:
        return Message("passed", "Passes")
    return Message("failed", "Fails")


def _people_table(review: ModelReview, drifts: list[AttributeDrift]) -> Tabulation:
    is_comparable = not review.parent.published
    return Tabulation(
        title=Message("update_people", "The people, before and now"),
        headings=(
            "",
            Message("typical_before", "Typical before"),
            Message("typical_now", "Typical now"),
            Message("missing_before", "Missing before"),
            Message("missing_now", "Missing now"),
            Message("drift_heading", "Drift"),
        ),
        rows=tuple(_people_row(drift, is_comparable) for drift in drifts),
        note=Message("typical_note", "Typical is the mean, or the commonest level."),
    )


def _people_row(drift: AttributeDrift, is_comparable: bool) -> tuple[Wording, ...]:
    old = drift.attribute.but(choices=())  # so that its mean is shown as a number
    typical = NO_FIGURE if drift.typical is None else old.but(typical=drift.typical).typical_text
    missing = f"{drift.missing_share:.1%}"
    if not is_comparable:
        return (old.title, NO_FIGURE, typical, NO_FIGURE, missing, NO_FIGURE)
    mark: Wording = ""
    if drift.has_drifted:
        mark = Message("has_drifted", "Drifted")
    return (old.title, old.typical_text, typical, f"{old.missing_share:.1%}", missing, mark)
