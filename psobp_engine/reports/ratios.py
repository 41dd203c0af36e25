"""The linear model's table: hazard ratios, or years of onset age for cases."""

import math
from dataclasses import dataclass

import numpy as np

from psobp_engine.cohort.people import People
from psobp_engine.model.figures import Estimate
from psobp_engine.model.model import Model
from psobp_engine.reports.parts import Tabulation, Wording
from psobp_engine.reports.variables import NO_FIGURE, ReportedLevel, Variable, unit_of, variable_at
from psobp_engine.runtime.arrays import Floats
from psobp_engine.runtime.messages import Message
from psobp_engine.validation.effects import linear_effects

_ROUND_STEPS = (1, 5, 10)  # times a power of ten, as in 10 mmHg or 5 kg/m²
_WIDEST_LOG_RATIO = math.log(1000)  # an interval that reaches past it says nothing
_TWO_SIDES = 2
_MOST_LEVELS = 300  # over all categories, since the fit's time grows with their cube
_LEVELS_ALWAYS_NAMED = 20  # of one category


@dataclass(frozen=True, eq=False)
class _Contrast:
    title: Wording
    comparison: Wording
    inputs: Floats  # 1 more is the comparison
    has_onsets: bool = True  # on both sides, or else a ratio is 0 or infinite


def ratio_table(model: Model, people: People) -> Tabulation | None:
    """Of the model's attributes, fitted to these people."""
    most_levels = _most_levels_each(model)
    contrasts = []
    for at, name in enumerate(people.names):
        if name in model.names:
            contrasts += _contrasts(variable_at(at, people, model), people, most_levels)
    if not contrasts:
        return None
    effects = linear_effects(np.column_stack([each.inputs for each in contrasts]), people)
    if people.study.censored:
        title = Message("hazard_ratios", "Hazard ratios in a linear model")
        heading = Message("hazard_ratio", "Hazard ratio (95% interval)")
        written = _ratio
    else:
        title = Message("age_differences", "Differences in onset age in a linear model")
        heading = Message("years_later", "Years later (95% interval)")
        written = _years
    rows = []
    for contrast, effect in zip(contrasts, effects, strict=True):
        figure = written(effect) if effect and contrast.has_onsets else NO_FIGURE
        rows.append((contrast.title, contrast.comparison, figure))
    headings = (Message("attribute", "Attribute"), Message("comparison", "Comparison"), heading)
    return Tabulation(title, headings, tuple(rows), _note(people))


def _most_levels_each(model: Model) -> int:
    counts = [len(attribute.setup.levels) for attribute in model.attributes]
    large = sum(count > _LEVELS_ALWAYS_NAMED for count in counts)
    return max(_MOST_LEVELS // max(large, 1), _LEVELS_ALWAYS_NAMED)


def _contrasts(variable: Variable, people: People, most_levels: int) -> list[_Contrast]:
    attribute = variable.attribute
    if np.isnan(variable.values).all():
        return []
    if attribute.setup.levels or len(attribute.choices) == _TWO_SIDES:
        return _against_reference(variable, people, most_levels)
    step = 1.0 if attribute.choices else _round_step(variable.values[~np.isnan(variable.values)])
    filled = np.nan_to_num(variable.values, nan=attribute.typical)
    unit = unit_of(attribute)
    if unit:
        comparison = Message("per_units", "Per {step:,g} {unit} more", step=step, unit=unit)
    else:
        comparison = Message("per_step", "Per {step:,g} more", step=step)
    return [_Contrast(attribute.title, comparison, filled / step)]


def _against_reference(variable: Variable, people: People, most_levels: int) -> list[_Contrast]:
    """Against the commonest level; of two, against the first, as in "yes against no"."""
    levels = variable.levels
    if not levels:
        return []
    commonest = max(levels, key=lambda level: level.rows.sum())
    reference = levels[0] if len(levels) == _TWO_SIDES else commonest
    levels = _with_rarest_joined(levels, most_levels)
    gaps = ~np.any([level.rows for level in levels], axis=0)
    rows = {level: level.rows for level in levels}
    rows[commonest] = commonest.rows | gaps
    seen = people.outcome.seen
    return [
        _Contrast(
            title=variable.attribute.title,
            comparison=Message(
                "against", "{level} against {other}", level=level.title, other=reference.title
            ),
            inputs=rows[level].astype(np.float64),
            has_onsets=bool(seen[rows[level]].any() and seen[rows[reference]].any()),
        )
        for level in levels
        if level is not reference
    ]


def _with_rarest_joined(levels: list[ReportedLevel], most: int) -> list[ReportedLevel]:
    if len(levels) <= most:
        return levels
    rarest = set(sorted(levels, key=lambda level: -level.rows.sum())[most - 1 :])
    rows = np.logical_or.reduce([level.rows for level in rarest])
    joined = ReportedLevel(Message("rarer_levels", "The rarer levels together"), rows)
    return [*(level for level in levels if level not in rarest), joined]


def _round_step(known: Floats) -> float:
    """The round amount that is nearest to a standard deviation. For a count it is whole."""
    deviation = float(known.std())
    is_whole = not np.any(known % 1)
    if not np.ptp(known) or (is_whole and deviation < 1):
        return 1.0
    power = 10.0 ** math.floor(math.log10(deviation))
    steps = [step * power for step in _ROUND_STEPS]
    return min(steps, key=lambda step: abs(math.log(step / deviation)))


def _ratio(effect: Estimate) -> Wording:
    if max(-effect.low, effect.high) > _WIDEST_LOG_RATIO:
        return NO_FIGURE
    return _with_interval(*np.exp([effect.value, effect.low, effect.high]).tolist())


def _years(effect: Estimate) -> Wording:
    return _with_interval(effect.value, effect.low, effect.high)


def _with_interval(value: float, low: float, high: float) -> Message:
    return Message(
        "effect", "{value:z.2f} ({low:z.2f} to {high:z.2f})", value=value, low=low, high=high
    )


def _note(people: People) -> Message:
    note = Message(
        "ratios_note",
        "Fitted to these people without shrinkage. Each figure holds the other attributes fixed, "
        "and is an association, not a cause. Gaps take the mean or the commonest level. A dash "
        "marks what the data cannot estimate.",
    )
    if people.distinct == len(people):
        return note
    return Message(
        "clustered_note", "{note} Intervals allow for several rows of one person.", note=note
    )
