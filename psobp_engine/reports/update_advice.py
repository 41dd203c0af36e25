"""Which update is advised and why, in plain words."""

from psobp_engine.runtime.messages import Message
from psobp_engine.training.updating.recalibration import Extent
from psobp_engine.training.updating.review import ModelReview, UpdateMethod


def method_title(method: UpdateMethod) -> Message:
    if method is UpdateMethod.RETRAIN:
        return Message("retrained", "Retrained")
    return Message("recalibrated", "Recalibrated")


def advice(review: ModelReview) -> list[Message]:
    sentences = [_choice(review)]
    if isinstance(review.retraining, Message):
        sentences.append(review.retraining)
    judged = review.evaluation.cohort.people.horizons
    if unjudged := [years for years in review.parent.horizons if years not in judged]:
        sentences.append(
            Message(
                "horizons_unjudged",
                "These data cannot judge the risks within {years:g} years. Recalibrating carries "
                "its change over to them, and retraining gives them up.",
                years=unjudged,
            )
        )
    return sentences


def overlap_advice(review: ModelReview) -> list[Message]:
    """A clinic's next year is mostly of the same people, whom only retraining holds out."""
    if review.evaluation.overlap or not review.parent.roles.visits:
        return []
    sentence = Message(
        "same_people_again",
        "For another year of the same people, add its file to the model's project and train "
        "again, instead of updating here.",
    )
    return [sentence]


def what_was_refitted(extent: Extent) -> Message:
    sentences = {
        Extent.LEVEL: Message("refit_level", "Recalibrating refitted only the overall level."),
        Extent.SLOPE: Message(
            "refit_slope", "Recalibrating refitted the level, and how far people differ."
        ),
        Extent.SHAPE: Message(
            "refit_shape", "Recalibrating refitted the level, and the spread of onsets over time."
        ),
    }
    return sentences[extent]


def _choice(review: ModelReview) -> Message:
    retraining = review.retraining
    if not any(model.is_fit_for_patients for model in review.models.values()):
        return Message(
            "no_update_passes", "No update passes validation, so none can be used for patients."
        )
    if isinstance(retraining, Message) or not retraining.model.is_fit_for_patients:
        return Message("only_recalibrating", "Recalibrating is advised: only it passes validation.")
    if not review.recalibrated.is_fit_for_patients:
        return Message("only_retraining", "Retraining is advised: only it passes validation.")
    if review.advised is UpdateMethod.RETRAIN:
        return Message(
            "retraining_better",
            "Retraining is advised: it is clearly better than recalibrating, with {gain:.1%} less "
            "squared error.",
            gain=retraining.gain.value,
        )
    if retraining.gain.low > 0:
        return Message("keeps_horizons", "Recalibrating is advised: it keeps every horizon.")
    return Message(
        "recalibrating_enough", "Recalibrating is advised: retraining is not clearly better."
    )
