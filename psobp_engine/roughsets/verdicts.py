"""For each attribute: whether it is kept, and why."""

import numpy as np

from psobp_engine.roughsets.findings import Discretised, Verdict
from psobp_engine.runtime.messages import Message
from psobp_engine.settings.settings import Settings
from psobp_engine.tables.meaning import Meaning


def judge_attributes(data: Discretised, reduct: list[int], settings: Settings) -> list[Verdict]:
    """A verdict on each attribute."""
    return [
        Verdict(attribute.name, kept=at in reduct, reason=_reason(data, at, reduct, settings))
        for at, attribute in enumerate(data.table.attributes)
    ]


def _reason(data: Discretised, at: int, reduct: list[int], settings: Settings) -> Message:
    """Why an attribute is kept or dropped. The first reason that holds is given."""
    name = data.table.attributes[at].name
    values = data.table.values[:, at]
    if data.table.attributes[at].meaning is Meaning.EXAM_AGE:
        return Message("required", "Forecasts start from this age")
    if at in data.table.required:
        return Message("required", "A patient's history needs it")
    if name in settings.force_out:
        return Message("forced_out", "You forced it out")
    if name in settings.force_in:
        return Message("forced_in", "You forced it in")
    if settings.reducer == "none":
        return Message("not_reduced", "No reducer is in use")
    if np.isnan(values).all():
        return Message("all_empty", "It is empty")
    if np.nanmin(values) == np.nanmax(values):
        return Message("one_value", "It is constant, so it tells nobody apart")
    if np.ptp(data.codes[:, at]) == 0:
        return Message("no_cut", "No cut splits it")
    if settings.reducer == "stable":
        if at in reduct:
            return Message("beats_probes", "It tells more than chance would")
        return Message("like_probes", "It adds no more than chance would")
    if at in reduct:
        return Message("needed", "It tells apart rows whose outcomes differ")
    if settings.reducer == "greedy" and settings.coverage < 1:
        return Message("covered", "The kept attributes tell enough rows apart")
    return Message("not_needed", "The kept attributes tell the same rows apart")
