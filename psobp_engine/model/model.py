"""Everything that a saved model knows. It holds no patient's row."""

from typing import Annotated, Literal, Self

from pydantic import Field, PlainSerializer, PlainValidator, model_validator

from psobp_engine.cohort.condition import HYPERTENSION, Condition
from psobp_engine.cohort.population import Population
from psobp_engine.cohort.roles import Roles
from psobp_engine.cohort.study import STUDIES, Study
from psobp_engine.model.attribute import Attribute
from psobp_engine.model.bands import RiskBands
from psobp_engine.model.figures import BASELINES, Validation
from psobp_engine.model.predictor import Predictor
from psobp_engine.runtime.frozen import Frozen
from psobp_engine.settings.settings import Settings
from psobp_engine.tables.meaning import HISTORY, Meaning
from psobp_engine.tables.setup import ColumnSetup

_BEYOND_ANY_AGE = 200

_StudyByName = Annotated[
    Study,
    PlainValidator(lambda study: study if isinstance(study, Study) else STUDIES[study]),
    PlainSerializer(lambda study: study.name),
]


class Model(Frozen):
    id: str  # shown on the form and the sheet. The date and the wording do not change it
    app_version: str
    date: str
    condition: Condition = HYPERTENSION
    population_note: str = ""
    invented: bool
    study: _StudyByName
    roles: Roles
    attributes: tuple[Attribute, ...] = Field(min_length=1)
    other_columns: tuple[ColumnSetup, ...]  # outcome columns and the sources of derived ones
    population: Population
    horizons: tuple[float, ...]  # the years within which the form gives risks, shortest first
    settings: Settings
    stopped_early: bool
    predictor: Predictor
    baselines: dict[str, Predictor]
    validation: Validation | None
    bands: RiskBands | None = None
    gives_ages: bool = True  # False: it gives only risks, and only at its own horizons
    published: Literal["framingham-2008"] | None = None  # whose equation it is, if not the clinic's
    parent: str | None = None  # the id of the model that it was recalibrated or retrained from

    @model_validator(mode="after")
    def _fits_together(self) -> Self:
        if self.baselines.keys() != set(BASELINES):
            raise ValueError("a baseline is missing")
        for predictor in (self.predictor, *self.baselines.values()):
            if len(predictor.scorer.fills) != len(self.attributes):
                raise ValueError("the predictors do not match the attributes")
        if not 0 <= self.population.youngest <= self.population.last_age <= _BEYOND_ANY_AGE:
            raise ValueError("the ages are impossible")
        return self

    @property
    def names(self) -> list[str]:
        return [attribute.name for attribute in self.attributes]

    @property
    def exam_age(self) -> Attribute | None:
        """The attribute that a patient's current age fills, if there is one."""
        return next((each for each in self.attributes if each.meaning is Meaning.EXAM_AGE), None)

    @property
    def measurements(self) -> list[Attribute]:
        """The attributes other than the exam age and the history."""
        worked_out = (Meaning.EXAM_AGE, *HISTORY)
        return [each for each in self.attributes if each.meaning not in worked_out]

    @property
    def history(self) -> list[Attribute]:
        """The attributes that sum up a patient's present and earlier pressures."""
        return [each for each in self.attributes if each.meaning in HISTORY]

    @property
    def is_as_published(self) -> bool:
        return self.published is not None and self.parent is None

    @property
    def reads_visits(self) -> bool:
        """Whether a table of visits gets one answer a person, and is searched for past onsets."""
        return self.roles.visits is not None or self.published is not None

    @property
    def has_skill(self) -> bool:
        return self.validation is not None and self.validation.has_skill

    @property
    def is_fit_for_patients(self) -> bool:
        """Whether validation found skill, and nothing against its risks or ranges.

        A published equation was validated by its authors, which stands until it is tested here.
        """
        if self.validation is None:
            return self.published is not None
        return self.validation.has_skill and self.validation.calibrated is not False
