"""Version 2 of the model, project and column set-up files, as changes to version 1."""

from typing import Literal

from pydantic import NonNegativeInt, PositiveFloat

from psobp_engine.storage.schemas.version_1 import (
    AttributeV1,
    ColumnV1,
    EstimateV1,
    LinearV1,
    ManifestV1,
    ModelFileV1,
    ModelV1,
    NetworksV1,
    PopulationV1,
    PredictorV1,
    RolesV1,
    SetupFileV1,
    SpellingV1,
    Stored,
    ValidationV1,
)


class UnitMixV2(Stored):
    small_unit: str
    large_unit: str
    factor: PositiveFloat
    small_up_to: float
    large_above: float
    into: str
    is_confirmed: bool | None = None


class SpellingV2(SpellingV1):
    mix: UnitMixV2 | None = None


class ColumnV2(ColumnV1):
    meaning: str
    spelling: SpellingV2 = SpellingV2.model_construct()
    found_codes: tuple[str, ...] = ()
    real_values: tuple[str, ...] = ()
    value_labels: tuple[tuple[float, str], ...] = ()


class AttributeV2(AttributeV1):
    setup: ColumnV2
    choices: tuple[float, ...] = ()
    level_titles: tuple[tuple[str, str], ...] = ()
    pooled_level: int | None = None


class ConditionV2(Stored):
    name: str
    systolic: float
    diastolic: float


class EventCodingV2(Stored):
    onset: list[str]
    none: list[str] | None


class SignV2(Stored):
    column: str
    values: list[str]
    others: list[str] | None
    known_at_first: bool


class OnsetRuleV2(Stored):
    systolic: float
    diastolic: float
    confirmed: bool


class VisitRolesV2(Stored):
    visit_date: str | None
    visit_month: str | None
    birth: str | None
    systolic: str | None
    diastolic: str | None
    diagnosed: list[SignV2]
    treated: list[SignV2]
    rule: OnsetRuleV2


class RestrictionV2(Stored):
    column: str
    low: float | None
    high: float | None
    values: list[str]


class RolesV2(RolesV1):
    time: str | None = None
    event_coding: EventCodingV2 | None = None
    last_healthy: str | None = None
    visit_gap: float | None = None
    exam_date: str | None = None
    horizons: tuple[float, ...] = ()
    visits: VisitRolesV2 | None = None
    only: tuple[RestrictionV2, ...] = ()
    one_row_each: bool = False


class PopulationV2(PopulationV1):
    risk_times: tuple[float, float]


class HorizonFiguresV2(Stored):
    horizon: float
    figures: dict[str, dict[Literal["model", "linear", "none"], EstimateV1]]


class ValidationV2(ValidationV1):
    other_horizons: list[HorizonFiguresV2]
    calibrated: bool | None


class NetworksV2(NetworksV1):
    linear: LinearV1 | None


class ProductV2(Stored):
    first: int
    second: int
    coefficient: float


class EquationV2(LinearV1):
    products: list[ProductV2]


class PredictorV2(PredictorV1):
    scorer: NetworksV2 | EquationV2 | LinearV1


class RiskBandV2(Stored):
    from_risk: float
    name: str
    follow_up: str


class RiskBandsV2(Stored):
    horizon: float
    bands: list[RiskBandV2]


class ModelV2(ModelV1):
    bands: RiskBandsV2 | None = None
    gives_ages: bool = True
    published: Literal["framingham-2008"] | None = None
    parent: str | None = None
    id: str
    condition: ConditionV2
    roles: RolesV2
    population: PopulationV2
    horizons: list[float]
    predictor: PredictorV2
    validation: ValidationV2 | None
    attributes: list[AttributeV2]
    other_columns: list[ColumnV2]


class ModelFileV2(ModelFileV1):
    version: Literal[2]
    model: ModelV2


class ReplacementV2(Stored):
    column: str
    old: str
    new: str
    whole: bool


class ManifestV2(ManifestV1):
    version: Literal[2]
    columns: list[ColumnV2]
    roles: RolesV2
    replacements: tuple[ReplacementV2, ...] = ()
    chosen_run: NonNegativeInt | None = None
    has_results: bool = False
    runs_with_results: tuple[NonNegativeInt, ...] = ()


class SetupFileV2(SetupFileV1):
    version: Literal[2]
    columns: list[ColumnV2]
    roles: RolesV2
    replacements: tuple[ReplacementV2, ...] = ()
