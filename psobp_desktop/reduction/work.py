"""What the step's jobs do, on their own threads. They import late, since that loads numba."""

from psobp_desktop.runtime.kernels import await_kernels
from psobp_engine.cohort.cohort import Cohort
from psobp_engine.roughsets.findings import Analysis
from psobp_engine.runtime.control import Control
from psobp_engine.runtime.messages import Message
from psobp_engine.settings.settings import Settings


def reduce_attributes(cohort: Cohort, settings: Settings, control: Control) -> Analysis:
    await_kernels(control)
    from psobp_engine.roughsets.analysis import analyse
    from psobp_engine.roughsets.decision import onset_decision

    return analyse(onset_decision(cohort.people, settings.bins), settings, control)


def measure_cost(cohort: Cohort, settings: Settings, control: Control) -> Message:
    """What the reduct costs in held-out error."""
    await_kernels(control)
    from psobp_engine.experiments.reduct_cost import reduct_cost

    return reduct_cost(cohort, settings, control)
