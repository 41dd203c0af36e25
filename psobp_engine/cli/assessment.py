"""How well a model did on a cohort, as `train` and `evaluate` print it."""

from dataclasses import dataclass
from typing import Any

from psobp_engine.cli.output import print_table
from psobp_engine.cli.tables import codes_json
from psobp_engine.cohort.cohort import Cohort
from psobp_engine.cohort.exclusions import Exclusion
from psobp_engine.model import wording
from psobp_engine.model.figures import Validation
from psobp_engine.model.model import Model
from psobp_engine.runtime.messages import Refusal
from psobp_engine.tables.table import Table
from psobp_engine.validation.groups import splittable, summarise_by, usual_split
from psobp_engine.validation.held_out import HeldOut

_BASELINES = ("linear", "none")


@dataclass(frozen=True)
class Assessment:
    model: Model
    cohort: Cohort
    validation: Validation | None  # None: it was trained without folds, or tested on no new rows
    groups: dict[str, Validation]  # for each level of the --by column


def require_splittable(table: Table, by: str | None) -> None:
    if by and table[by].name not in splittable(table):
        raise Refusal(
            "cannot_split",
            "--by takes a category with a few levels: {names}.",
            names=splittable(table),
        )


def validate_groups(
    held_out: HeldOut | None, cohort: Cohort, by: str | None
) -> dict[str, Validation]:
    by = by or usual_split(cohort)
    if not by or not held_out:
        return {}
    return summarise_by(held_out, cohort.table[by])


def print_assessment(assessment: Assessment, by: str | None) -> None:
    validation = assessment.validation
    print(f"Attributes: {', '.join(assessment.model.names)}")
    if validation:
        print(wording.verdict(validation), wording.accuracy(validation))
    print_figures(assessment, by)


def print_figures(assessment: Assessment, by: str | None) -> None:
    """Those of everyone, then of each group."""
    if assessment.validation:
        _print_group("All", assessment.validation, assessment.model)
    by = by or usual_split(assessment.cohort)
    for level, group in assessment.groups.items():
        _print_group(f"{by} = {level}", group, assessment.model)


def _print_group(title: str, validation: Validation, model: Model) -> None:
    header = [f"{title}, {validation.rows:,} rows (95% intervals)", *wording.CONTENDERS.values()]
    print()
    print_table([header, *wording.figure_rows(validation, model.study)])


def assessment_json(assessment: Assessment, command_fields: dict[str, Any]) -> dict[str, Any]:
    """What both commands report, with the fields that only one of them has."""
    model = assessment.model
    cohort = assessment.cohort
    validation = assessment.validation
    return {
        "model_id": model.id,
        "study": model.study.name,
        "invented": model.invented,
        "attributes": model.names,
        "rows": len(cohort.table),
        "rows_used": len(cohort.people),
        "people_used": cohort.people.distinct,
        "onsets": cohort.counted.outcome.onsets,
        "person_years": round(cohort.person_years, 2),
        "median_follow_up": round(cohort.median_wait, 2),
        "horizons": model.horizons,
        "excluded": [_exclusion_json(cohort.table, exclusion) for exclusion in cohort.exclusions],
        "missing_codes": codes_json(cohort.table),
        **command_fields,
        "validation": validation_json(validation) if validation else None,
        "groups": {level: validation_json(group) for level, group in assessment.groups.items()},
    }


def _exclusion_json(table: Table, exclusion: Exclusion) -> dict[str, Any]:
    # Only rows with impossible values are listed, since those are the ones to correct.
    rows = table.source_rows[exclusion.rows].tolist() if exclusion.impossible else []
    return {"reason": str(exclusion.reason), "count": len(exclusion.rows), "rows": rows}


def validation_json(validation: Validation) -> dict[str, Any]:
    estimates = {metric: figure["model"] for metric, figure in validation.figures.items()}
    values = {metric: estimate.value for metric, estimate in estimates.items()}
    intervals = {metric: [estimate.low, estimate.high] for metric, estimate in estimates.items()}
    return {
        "verdict": str(wording.verdict(validation)),
        "has_skill": validation.has_skill,
        **values,
        "intervals": intervals,
        "baselines": {name: _baseline_json(validation, name) for name in _BASELINES},
        **validation.model_dump(exclude={"figures"}),
    }


def _baseline_json(validation: Validation, baseline: str) -> dict[str, Any]:
    figures = validation.figures.items()
    return {metric: dict(figure[baseline]) for metric, figure in figures if baseline in figure}
