"""How firmly each attribute belongs in the reduct, judged by reducing parts of the table."""

from dataclasses import replace

import numpy as np

from psobp_engine.roughsets.findings import Discretised
from psobp_engine.roughsets.reduction import find_reducts
from psobp_engine.runtime.arrays import Floats
from psobp_engine.runtime.control import Control
from psobp_engine.runtime.messages import Message
from psobp_engine.runtime.workers import start_workers
from psobp_engine.settings.settings import Settings

_RESAMPLES = 20  # gives shares in steps of 5%
_ROW_SHARE = 0.8  # most of the rows, so that a resample finds nearly what the whole table does

# Someone is waiting, so a large table has smaller resamples, and a wide one has fewer.
_MAX_CELLS = 100_000
_MIN_CAPPED_ROWS = 2000  # the cap on cells leaves enough rows to find an attribute
_WIDE_TABLE_ATTRIBUTES = 50
_WIDE_TABLE_RESAMPLES = 10


def survival_shares(data: Discretised, settings: Settings, control: Control) -> Floats:
    """For each attribute, the share of resamples whose reduct holds it.

    Rows are drawn without replacement, since repeats would pass for evidence. The cuts stay those
    of the whole table.
    """
    rows, attributes = data.codes.shape
    size = _resample_size(rows, attributes)
    resamples = _WIDE_TABLE_RESAMPLES if attributes > _WIDE_TABLE_ATTRIBUTES else _RESAMPLES

    def reduce_resample(number: int) -> list[int]:
        rng = np.random.default_rng([settings.seed, number])
        drawn = rng.choice(rows, size, replace=False)
        resample = replace(data, table=data.table.take(drawn), codes=data.codes[drawn])
        return find_reducts(resample, settings.but(seed=number), control)[0]

    times_kept = np.zeros(attributes)
    with start_workers() as workers:
        reducts = workers.pool.map(reduce_resample, range(resamples))
        for done, reduct in enumerate(reducts):
            control.report(Message("resampling", "Reducing resamples"), done / resamples)
            times_kept[reduct] += 1
    return times_kept / resamples


def _resample_size(rows: int, attributes: int) -> int:
    cap = max(_MAX_CELLS // attributes, _MIN_CAPPED_ROWS)
    size = min(int(rows * _ROW_SHARE), cap)
    return max(size, 1)
