"""Whether new people, and a model's figures on them, differ from those that it was made with."""

from dataclasses import dataclass

import numpy as np

from psobp_engine.cohort.people import People
from psobp_engine.model.attribute import Attribute
from psobp_engine.model.encoding import fill_value
from psobp_engine.model.figures import Z_95, Estimate
from psobp_engine.model.model import Model
from psobp_engine.runtime.arrays import Floats
from psobp_engine.tables.meaning import HISTORY

# A change must be large enough to matter, and too large for chance even among many attributes.
_STANDARD_ERRORS = 3
_LEAST_SHIFT = 0.25  # standard deviations: the usual limit for calling two groups alike
_LEAST_SHARE = 0.1  # of the people
_LEAST_FALL = 0.02  # in a C index or an R²


@dataclass(frozen=True)
class AttributeDrift:
    attribute: Attribute
    typical: float | None  # among the new people. None if nobody has a value
    missing_share: float
    has_moved: bool
    gaps_have_changed: bool

    @property
    def has_drifted(self) -> bool:
        return self.has_moved or self.gaps_have_changed


def attribute_drifts(model: Model, people: People) -> list[AttributeDrift]:
    """A model keeps only each attribute's mean or commonest level, so those are compared."""
    drifts = []
    for attribute, values in zip(model.attributes, people.values.T, strict=True):
        is_missing = np.isnan(values)
        known = values[~is_missing]
        missing_share = float(is_missing.mean())
        with_value = people.distinct * (1 - missing_share)
        change = abs(missing_share - attribute.missing_share)
        gaps_have_changed = change >= max(_LEAST_SHARE, _chance(people.distinct) / 2)
        drift = AttributeDrift(
            attribute=attribute,
            typical=fill_value(attribute.setup, known) if len(known) else None,
            missing_share=missing_share,
            has_moved=len(known) > 0 and _has_moved(attribute, known, with_value),
            gaps_have_changed=gaps_have_changed and attribute.meaning not in HISTORY,
        )
        drifts.append(drift)
    return drifts


def has_fallen(old: Estimate, new: Estimate) -> bool:
    """Whether a figure fell by more than chance explains. The two samples are independent."""
    margin = float(np.hypot(old.value - old.low, new.high - new.value))
    return old.value - new.value > max(margin, _LEAST_FALL)


def _has_moved(attribute: Attribute, known: Floats, people: float) -> bool:
    if attribute.setup.levels:
        shares = np.bincount(known.astype(int), minlength=len(attribute.setup.levels)) / len(known)
        lead = shares.max() - shares[int(attribute.typical)]
        return bool(lead >= max(_LEAST_SHARE, _chance(people)))
    low, high = attribute.usual
    deviation = max((high - low) / (2 * Z_95), float(known.std()))
    shift = abs(float(known.mean()) - attribute.typical)
    return shift > deviation * max(_LEAST_SHIFT, _chance(people))


def _chance(people: float) -> float:
    """How far the mean of so many people may stray, in standard deviations."""
    return float(_STANDARD_ERRORS / people**0.5)
