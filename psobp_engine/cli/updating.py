"""psobp update."""

from argparse import Namespace
from typing import Any

from psobp_engine.cli.evaluating import HOW_TO_CHECK, training_data_from
from psobp_engine.cli.opening import project_from
from psobp_engine.cli.output import print_json, progress, tell
from psobp_engine.cli.roles import roles_from
from psobp_engine.cli.sections import print_section
from psobp_engine.model import wording
from psobp_engine.model.figures import Validation
from psobp_engine.reports import drift
from psobp_engine.reports.update_advice import advice, method_title
from psobp_engine.storage.model_file import open_model, save_model
from psobp_engine.training.updating.review import ModelReview, UpdateMethod, review_model
from psobp_engine.validation.drift import attribute_drifts
from psobp_engine.validation.new_table import usual_roles


def update(args: Namespace) -> None:
    parent = open_model(args.model)
    project = project_from(args)
    table = project.table
    roles = roles_from(args, usual_roles(parent, table), table)
    training = None if parent.is_as_published else training_data_from(args, parent, project)
    with progress() as control:
        review = review_model(parent, table, roles, training, control)
    tell(review.evaluation.cohort.story)

    method = UpdateMethod(args.method) if args.method else review.advised
    model = review.updated(method)
    save_model(model, args.out)
    saved = f"{method_title(method)} {parent.id}. Saved model {model.id} as {args.out}"
    if args.json:
        tell([*review.evaluation.warnings, saved])
        print_json(_review_json(review, method))
    else:
        print_section(drift.drift_section(review), after_table="\n")
        print(saved)
    tell(wording.warnings(model))
    if review.evaluation.overlap is None:
        tell([HOW_TO_CHECK])


def _review_json(review: ModelReview, method: UpdateMethod) -> dict[str, Any]:
    cohort = review.evaluation.cohort
    model = review.updated(method)
    retrained = review.models.get(UpdateMethod.RETRAIN)
    return {
        "id": model.id,
        "parent": model.parent,
        "method": method.value,
        "advised": review.advised.value,
        "advice": " ".join(map(str, advice(review))),
        "refitted": review.extent.value,
        "rows": len(cohort.people),
        "onsets": cohort.counted.outcome.onsets,
        "person_years": cohort.person_years,
        "drift": {
            "people": str(drift.people_sentence(review)),
            "calibration": str(drift.calibration_sentence(review)),
            "ranking": str(drift.ranking_sentence(review)),
        },
        "drifted_attributes": _drifted_attributes(review),
        "validation": _validation_json(model.validation),
        "before": _validation_json(review.parent.validation),
        "unchanged": _validation_json(review.unchanged),
        "recalibrated": _validation_json(review.recalibrated.validation),
        "retrained": _validation_json(retrained.validation if retrained else None),
        "warnings": [str(warning) for warning in review.evaluation.warnings],
    }


def _drifted_attributes(review: ModelReview) -> list[str] | None:
    if review.parent.published:
        return None
    drifts = attribute_drifts(review.parent, review.evaluation.cohort.people)
    return [each.attribute.name for each in drifts if each.has_drifted]


def _validation_json(validation: Validation | None) -> dict[str, Any] | None:
    return validation.model_dump(mode="json") if validation else None
