"""A model on new data: unchanged, recalibrated and retrained, judged on the same held-out rows."""

from dataclasses import dataclass, replace
from enum import Enum

import numpy as np

from psobp_engine.cohort.cohort import Cohort
from psobp_engine.cohort.people import People
from psobp_engine.cohort.requirements import require_enough_people
from psobp_engine.cohort.roles import Roles
from psobp_engine.model.figures import MODEL, Estimate, Validation
from psobp_engine.model.model import Model
from psobp_engine.model.published_risks import with_parents_column
from psobp_engine.runtime.arrays import Ints
from psobp_engine.runtime.control import Control
from psobp_engine.runtime.messages import Message, Refusal
from psobp_engine.runtime.workers import Workers, start_workers
from psobp_engine.tables.table import Table
from psobp_engine.training.baselines import fit_baselines
from psobp_engine.training.fit import FitContext, fit
from psobp_engine.training.updating import successors
from psobp_engine.training.updating.recalibration import Extent, recalibrate
from psobp_engine.validation.bootstrap import ANY_VALUE, estimate, resampled_weights
from psobp_engine.validation.evaluation import NO_TRAINING_TABLE, Evaluation
from psobp_engine.validation.external import evaluate
from psobp_engine.validation.folds import outer_folds
from psobp_engine.validation.held_out import HeldOut, predict_held_out
from psobp_engine.validation.overlap import TrainingData
from psobp_engine.validation.scoring import Scoring
from psobp_engine.validation.summary import summarise

_BEFORE_RETRAINING = 0.2  # of the time, roughly


class UpdateMethod(Enum):
    RECALIBRATE = "recalibrate"
    RETRAIN = "retrain"


@dataclass(frozen=True, eq=False)
class Retraining:
    model: Model
    gain: Estimate  # the share by which its held-out loss is below the recalibrated model's


@dataclass(frozen=True, eq=False)
class ModelReview:
    parent: Model
    evaluation: Evaluation  # of the parent
    unchanged: Validation  # the parent's figures, beside the same baselines as its successors'
    recalibrated: Model
    extent: Extent
    retraining: Retraining | Message  # or why there is none

    @property
    def models(self) -> dict[UpdateMethod, Model]:
        models = {UpdateMethod.RECALIBRATE: self.recalibrated}
        if isinstance(self.retraining, Retraining):
            models[UpdateMethod.RETRAIN] = self.retraining.model
        return models

    @property
    def advised(self) -> UpdateMethod:
        """Retraining forgets the old data, so it must be clearly better, and lose no horizon."""
        retraining = self.retraining
        if not isinstance(retraining, Retraining) or not retraining.model.is_fit_for_patients:
            return UpdateMethod.RECALIBRATE
        if not self.recalibrated.is_fit_for_patients:
            return UpdateMethod.RETRAIN
        if retraining.gain.low > 0 and retraining.model.horizons == self.parent.horizons:
            return UpdateMethod.RETRAIN
        return UpdateMethod.RECALIBRATE

    def updated(self, method: UpdateMethod) -> Model:
        if method is UpdateMethod.RETRAIN and isinstance(self.retraining, Message):
            why = self.retraining
            raise Refusal(why.code, why.template, **why.values)
        return self.models[method]


def review_model(
    model: Model,
    table: Table,
    roles: Roles | None = None,
    training: TrainingData | None = None,
    control: Control | None = None,
) -> ModelReview:
    """Each update is repeated in every fold, so nothing is fitted or chosen on the rows scored."""
    control = control or Control()
    control.report(Message("checking_model", "Testing the model on the new data"), 0)
    evaluation = _evaluate(model, table, roles, training)
    cohort = evaluation.cohort
    if evaluation.held_out is None:
        verdict = evaluation.verdict
        raise Refusal(verdict.code, verdict.template, **verdict.values)
    require_enough_people(cohort)
    if cohort.doubts:
        raise cohort.doubts[0].refusal

    people = cohort.people
    scoring = evaluation.held_out.scoring
    fold = outer_folds(people, successors.retraining_settings(model))
    with start_workers() as workers:
        unchanged, recalibrated = _recalibrate_folds(model, people, fold, scoring, control)
        recalibration = recalibrate(model.predictor, people)
        validation = summarise(recalibrated, model.names)
        control.report(Message("retraining", "Retraining"), _BEFORE_RETRAINING)
        retraining: Retraining | Message
        try:
            retraining = _retrain(model, cohort, fold, recalibrated, workers, control)
        except Refusal as refusal:
            retraining = Message(
                "cannot_retrain", "It cannot be retrained on these data. {why}", why=refusal.message
            )
    return ModelReview(
        parent=model,
        evaluation=evaluation,
        unchanged=summarise(unchanged, model.names),
        recalibrated=successors.recalibrated_model(
            model, cohort, recalibration.predictor, validation
        ),
        extent=recalibration.extent,
        retraining=retraining,
    )


def _evaluate(
    model: Model, table: Table, roles: Roles | None, training: TrainingData | None
) -> Evaluation:
    if model.published:
        table = with_parents_column(table)
    evaluation = _with_judged_horizons(model, evaluate(model, table, roles, training))
    if model.is_as_published:  # it learnt from none of the clinic's rows
        return replace(evaluation, overlap=NO_TRAINING_TABLE)
    return evaluation


def _with_judged_horizons(model: Model, evaluation: Evaluation) -> Evaluation:
    """The table's own usual horizons give way to those at which the model was judged."""
    if not model.horizons or evaluation.held_out is None:
        return evaluation
    scoring = evaluation.held_out.scoring
    horizons = tuple(sorted(scoring.horizons[: scoring.reported]))
    people = replace(evaluation.cohort.people, horizons=horizons)
    return replace(evaluation, cohort=replace(evaluation.cohort, people=people))


def _recalibrate_folds(
    model: Model, people: People, fold: Ints, scoring: Scoring, control: Control
) -> tuple[HeldOut, HeldOut]:
    """The unchanged model's forecasts, then the recalibrated one's."""
    attributes = list(range(len(model.attributes)))
    unchanged = []
    recalibrated = []
    for number in np.unique(fold):
        control.checkpoint()
        learners = people.take(fold != number)
        held = people.take(fold == number)
        baselines = fit_baselines(learners)
        predictor = recalibrate(model.predictor, learners).predictor
        unchanged.append(predict_held_out(held, scoring, model.predictor, attributes, baselines))
        recalibrated.append(predict_held_out(held, scoring, predictor, attributes, baselines))
    return HeldOut.joined(unchanged), HeldOut.joined(recalibrated)


def _retrain(
    parent: Model, cohort: Cohort, fold: Ints, rival: HeldOut, workers: Workers, control: Control
) -> Retraining:
    """`rival` holds the recalibrated model's forecasts, and lends its baselines'."""
    people = successors.retraining_people(cohort.people)
    if not people.attributes:
        raise Refusal("all_alike", "These people do not differ in any of the model's attributes.")
    settings = successors.retraining_settings(parent)
    context = FitContext(workers.pool, control)

    def validate(number: int) -> HeldOut:
        control.checkpoint()
        fitted = fit(people.take(fold != number), settings, context)
        control.checkpoint()
        held = people.take(fold == number)
        return predict_held_out(held, rival.scoring, fitted.predictor, fitted.attributes, {})

    numbers = np.unique(fold).tolist()
    own = HeldOut.joined(workers.side_by_side(validate, numbers, people.values.size))
    held_out = replace(own, forecasts={**rival.forecasts, **own.forecasts})
    fitted = fit(people, settings, context)
    control.checkpoint()
    validation = summarise(held_out, people.names)
    model = successors.retrained_model(parent, cohort, people, fitted, validation)
    return Retraining(model, _gain(held_out, rival))


def _gain(own: HeldOut, rival: HeldOut) -> Estimate:
    """Both are resampled together, so the interval is that of a paired comparison."""
    losses_of = own.scoring.losses(own.outcome)
    losses = losses_of(own.forecasts[MODEL])
    rival_losses = losses_of(rival.forecasts[MODEL])
    gains = [1 - (losses @ each) / (rival_losses @ each) for each in resampled_weights(own.person)]
    return estimate(np.array(gains), ANY_VALUE)
