"""What a person's earlier pressures add to a visit's own. No later visit ever enters."""

from typing import NamedTuple

import numpy as np

from psobp_engine.cohort.visits.gathering import Visits
from psobp_engine.runtime.arrays import Floats
from psobp_engine.tables.cells import Cells
from psobp_engine.tables.column import Column
from psobp_engine.tables.meaning import Meaning
from psobp_engine.tables.setup import ColumnSetup, Kind, Spelling

# Five readings leave little of one's noise, and older ones describe a younger person.
MAX_EARLIER_VISITS = 4
_PLACES = 1


class History(NamedTuple):
    """The means take in the visit's own reading, so for a first-time patient they equal it."""

    mean_systolic: Floats
    mean_diastolic: Floats
    earlier_visits: Floats

    @staticmethod
    def of_readings(systolic: Floats, diastolic: Floats) -> History:
        """From [visit, reading] in mmHg: its own first, then earlier ones, with NaN for none."""
        has_pressure = ~np.isnan(systolic) | ~np.isnan(diastolic)
        earlier_visits = has_pressure[:, 1:].sum(axis=1).astype(np.float64)
        return History(_mean(systolic), _mean(diastolic), earlier_visits)

    def by_meaning(self) -> dict[Meaning, Floats]:
        return {
            Meaning.MEAN_SYSTOLIC: self.mean_systolic,
            Meaning.MEAN_DIASTOLIC: self.mean_diastolic,
            Meaning.EARLIER_VISITS: self.earlier_visits,
        }


def history_of(visits: Visits, systolic: Floats, diastolic: Floats) -> History:
    """Visits without a pressure are passed over."""
    latest = visits.latest(~np.isnan(systolic) | ~np.isnan(diastolic))
    before = np.append(-1, latest[:-1])
    before[visits.firsts] = -1
    places = [np.arange(len(visits))]
    for _ in range(MAX_EARLIER_VISITS):
        places.append(np.append(before, -1)[places[-1]])  # -1 leads to -1
    window = np.column_stack(places)
    return History.of_readings(
        np.append(systolic, np.nan)[window], np.append(diastolic, np.nan)[window]
    )


def history_column(name: str, meaning: Meaning, values: Floats) -> Column:
    unit = "" if meaning is Meaning.EARLIER_VISITS else "mmHg"
    setup = ColumnSetup(
        name=name, kind=Kind.NUMBER, meaning=meaning, unit=unit, spelling=Spelling(decimal=".")
    )
    return Column(setup, Cells.of_numbers(values))


def _mean(readings: Floats) -> Floats:
    counts = np.sum(~np.isnan(readings), axis=1)
    means = np.nansum(readings, axis=1) / np.maximum(counts, 1)
    return np.where(counts > 0, means.round(_PLACES), np.nan)
