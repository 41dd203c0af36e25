"""Recognise a project as the one that a model was trained in."""

from psobp_engine.model.model import Model
from psobp_engine.storage.project import Project
from psobp_engine.validation.overlap import TrainingData, training_data_of


def own_training_data(model: Model, project: Project) -> TrainingData | None:
    """None unless one of its runs made the model."""
    for run in project.runs:
        if run.model.id == model.id:
            return training_data_of(project.table, project.roles, run.fingerprint)
    return None
