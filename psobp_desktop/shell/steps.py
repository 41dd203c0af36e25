"""Find a step's code from its name."""

from collections.abc import Callable

from psobp_desktop.document.document import Document
from psobp_desktop.document.step_name import StepName
from psobp_desktop.widgets.step import StepView
from psobp_engine.runtime.control import Control


def load_steps(control: Control) -> None:
    """For a job, so that the first click on a step need not wait for its imports."""
    for name in StepName:
        control.checkpoint()
        step_class(name)


def step_class(name: StepName) -> Callable[[Document], StepView]:
    """Imports are late, so that opening a table waits only for the Data step."""
    match name:
        case StepName.DATA:
            from psobp_desktop.data.step import DataStep

            return DataStep
        case StepName.REDUCTION:
            from psobp_desktop.reduction.step import ReductionStep

            return ReductionStep
        case StepName.TRAINING:
            from psobp_desktop.training.step import TrainingStep

            return TrainingStep
        case StepName.RESULTS:
            from psobp_desktop.results.step import ResultsStep

            return ResultsStep
        case StepName.PREDICT:
            from psobp_desktop.predict.step import PredictStep

            return PredictStep
