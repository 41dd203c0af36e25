"""Build a step from its name."""

from psobp_desktop.document.document import Document
from psobp_desktop.document.step_name import StepName
from psobp_desktop.widgets.step import StepView


def build_step(name: StepName, document: Document) -> StepView:
    """Imports are late, so that opening a table waits only for the Data step."""
    match name:
        case StepName.DATA:
            from psobp_desktop.data.step import DataStep

            return DataStep(document)
        case StepName.REDUCTION:
            from psobp_desktop.reduction.step import ReductionStep

            return ReductionStep(document)
        case StepName.TRAINING:
            from psobp_desktop.training.step import TrainingStep

            return TrainingStep(document)
        case StepName.RESULTS:
            from psobp_desktop.results.step import ResultsStep

            return ResultsStep(document)
        case StepName.PREDICT:
            from psobp_desktop.predict.step import PredictStep

            return PredictStep(document)
