"""The one sentence that leads the results: how well a model ranks, and whether its risks held."""

from psobp_engine.model.figures import (
    MODEL,
    SLOPE,
    TOLERATED,
    Estimate,
    HorizonFigures,
    Validation,
)
from psobp_engine.runtime.messages import Message

_TOLERATED_SLOPES = (0.8, 1 / 0.8)  # within these, a risk of 10% or 50% is off by a few points


def verdict(validation: Validation) -> Message:
    """Any miss is named with its direction and size, even one too uncertain to fail the model."""
    ranking = _ranking(validation)
    miss = _miss(validation)
    if validation.calibrated is False:
        miss = miss or Message("missed_sometimes", "its risks did not hold at every time")
        if validation.has_skill:
            return Message(
                "verdict_miscalibrated",
                "This model tells people apart, but it is miscalibrated and fails validation: "
                "{miss}.",
                miss=miss,
            )
        return Message(
            "verdict_fails",
            "{ranking}, and it is miscalibrated: {miss}.",
            ranking=ranking,
            miss=miss,
        )
    if miss and validation.has_skill:
        return Message("verdict_but", "{ranking}, but {miss}.", ranking=ranking, miss=miss)
    calibration = miss
    if validation.has_skill:
        calibration = _agreement(validation)
    if calibration is None:
        return Message("verdict_ranking", "{ranking}.", ranking=ranking)
    return Message(
        "verdict_and", "{ranking}, and {calibration}.", ranking=ranking, calibration=calibration
    )


def _ranking(validation: Validation) -> Message:
    if not validation.has_skill:
        return Message(
            "ranks_nobody", "This model is no better than giving everyone the same answer"
        )
    gain = validation.gain_over_linear
    if gain.low > 0:
        return Message(
            "ranks_better",
            "This model tells people apart, with {gain:.1%} less squared error than a simple "
            "linear model",
            gain=gain.value,
        )
    if gain.high < 0:
        return Message(
            "ranks_worse",
            "This model tells people apart, with more error than a simple linear model",
        )
    return Message(
        "ranks_level", "This model tells people apart about as well as a simple linear model"
    )


def _agreement(validation: Validation) -> Message | None:
    if ratio := validation.figures.get("observed_expected"):
        return Message(
            "risks_held",
            "its risks matched what happened ({onsets:.0f} onsets for every 100 forecast)",
            onsets=100 * ratio[MODEL].value,
        )
    if coverage := validation.figures.get("coverage"):
        return Message(
            "ranges_held",
            "its 80% ranges held {held:.0f} in 100 onsets",
            held=100 * coverage[MODEL].value,
        )
    return None


def _miss(validation: Validation) -> Message | None:
    if validation.horizon is None:
        return _range_miss(validation.figures["coverage"][MODEL])
    main = HorizonFigures(horizon=validation.horizon, figures=validation.figures)
    return _level_miss(main, validation.other_horizons) or _slope_miss(main)


def _range_miss(coverage: Estimate) -> Message | None:
    least, most = TOLERATED["coverage"]
    held = 100 * coverage.value
    if coverage.value < least:
        return Message(
            "ranges_narrow", "its 80% ranges held only {held:.0f} in 100 onsets", held=held
        )
    if coverage.value > most:
        return Message(
            "ranges_wide", "its 80% ranges were too wide ({held:.0f} in 100 onsets)", held=held
        )
    return None


def _level_miss(main: HorizonFigures, others: tuple[HorizonFigures, ...]) -> Message | None:
    """A miss beyond chance at any horizon, or failing that, any miss at the main one."""
    least, most = TOLERATED["observed_expected"]
    misses = {}
    for each in (main, *others):
        ratio = each.figures.get("observed_expected", {}).get(MODEL)
        if ratio and not least <= ratio.value <= most:
            misses[each.horizon] = ratio
    sure = [horizon for horizon, ratio in misses.items() if _is_surely_not_one(ratio)]
    horizon = sure[0] if sure else main.horizon
    if horizon not in misses:
        return None
    risks = Message("its_risks", "its risks")
    if others:
        risks = Message("its_risks_within", "its {years:g}-year risks", years=horizon)
    return _level_clause(risks, misses[horizon])


def _level_clause(risks: Message, ratio: Estimate) -> Message:
    way = Message("too_high", "too high") if ratio.value < 1 else Message("too_low", "too low")
    if _is_surely_not_one(ratio):
        return Message(
            "risks_off",
            "{risks} were {way} ({onsets:.0f} onsets for every 100 forecast)",
            risks=risks,
            way=way,
            onsets=100 * ratio.value,
        )
    return Message(
        "risks_maybe_off",
        "{risks} may be {way} ({onsets:.0f} onsets for every 100 forecast, which could be chance)",
        risks=risks,
        way=way,
        onsets=100 * ratio.value,
    )


def _slope_miss(main: HorizonFigures) -> Message | None:
    slope = main.figures.get(SLOPE, {}).get(MODEL)
    if slope is None or not _is_surely_not_one(slope):
        return None
    least, most = _TOLERATED_SLOPES
    if slope.value < least:
        return Message(
            "risks_extreme",
            "its risks were too extreme (calibration slope {slope:.2f}, where 1 is right)",
            slope=slope.value,
        )
    if slope.value > most:
        return Message(
            "risks_alike",
            "its risks were too alike (calibration slope {slope:.2f}, where 1 is right)",
            slope=slope.value,
        )
    return None


def _is_surely_not_one(estimate: Estimate) -> bool:
    return estimate.high < 1 or estimate.low > 1
