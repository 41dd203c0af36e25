"""Version 1 of the model, project and column set-up files."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict


class Stored(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, defer_build=True)


class SpellingV1(Stored):
    decimal: Literal[".", ","] | None = None
    day_first: bool | None = None
    bare_unit: str | None = ""


class DerivationV1(Stored):
    formula: str
    sources: list[str]


class ColumnV1(Stored):
    name: str
    kind: Literal["number", "category", "date", "identifier", "text"]
    label: str = ""
    unit: str = ""
    levels: list[str] = []
    merged: list[tuple[str, str]] = []
    missing_codes: list[str] = []
    low: float | None = None
    high: float | None = None
    spelling: SpellingV1 = SpellingV1.model_construct()
    derived: DerivationV1 | None = None


class RolesV1(Stored):
    onset_age: str | None = None
    event: str | None = None
    last_age: str | None = None
    exam_age: str | None = None
    person: str | None = None
    used: list[str] = []
    unused: list[str] = []


class ReadOptionsV1(Stored):
    sheet: str | None = None
    header_row: int | None = None
    encoding: str | None = None
    decimal: Literal[".", ","] | None = None
    day_first: bool | None = None


class SettingsV1(Stored):
    preset: str
    reducer: str
    completion: str
    discretiser: str
    bins: int
    coverage: float
    reduct_number: int
    force_in: list[str]
    force_out: list[str]
    cuts: dict[str, list[float]]
    hidden: int
    activation: str
    output: str
    scaling: str
    ramps: int
    inner_folds: int
    search: str
    particles: int
    iterations: int
    inertia: float
    k1: float
    k2: float
    drift: float
    start_range: float
    max_velocity: float
    max_position: float
    swarm_rows: int
    swarm_penalty: float
    epochs: int | None
    learning_rate: float
    momentum: float
    schedule: str
    batch: int
    weight_decay: float | None
    target_error: float
    keep: str
    folds: int
    seed: int


class InputV1(Stored):
    attribute: int
    x: list[float]
    y: list[float]


class MemberV1(Stored):
    view: int
    share: float
    weights: list[float]


class NetworksV1(Stored):
    fills: list[float]
    views: list[list[InputV1]]
    hidden: int
    activation: Literal["sigmoid", "tanh"]
    output: Literal["sigmoid", "linear"]
    censored: bool
    members: list[MemberV1]
    offset: float
    scale: float


class LinearV1(Stored):
    fills: list[float]
    view: list[InputV1]
    coefficients: list[float]
    offset: float


class ResidualsV1(Stored):
    form: Literal["residuals"]
    quantiles: list[float]


class HazardV1(Stored):
    form: Literal["hazard"]
    knots: list[float]
    cumulative: list[float]
    slope: float
    centre: float
    frailty: float


class PredictorV1(Stored):
    scorer: NetworksV1 | LinearV1
    spread: ResidualsV1 | HazardV1


class AttributeV1(Stored):
    setup: ColumnV1
    typical: float
    usual: tuple[float, float]
    accepted: tuple[float, float]
    missing_share: float


class PopulationV1(Stored):
    rows: int
    onsets: int
    youngest: float
    oldest: float
    first_onset: float
    last_age: float
    follow_up: float


class EstimateV1(Stored):
    value: float
    low: float
    high: float


class ValidationV1(Stored):
    rows: int
    horizon: float | None
    figures: dict[str, dict[Literal["model", "linear", "none"], EstimateV1]]
    gain_over_none: EstimateV1
    gain_over_linear: EstimateV1
    importance: dict[str, EstimateV1]


class ModelV1(Stored):
    app_version: str
    date: str
    condition: str
    population_note: str
    invented: bool
    study: Literal["cases", "follow_up", "survey"]
    roles: RolesV1
    attributes: list[AttributeV1]
    other_columns: list[ColumnV1]
    population: PopulationV1
    settings: SettingsV1
    stopped_early: bool
    predictor: PredictorV1
    baselines: dict[Literal["linear", "none"], PredictorV1]
    validation: ValidationV1 | None


class ChecksV1(Stored):
    inputs: list[list[float]]
    outputs: list[list[float]]


class ModelFileV1(Stored):
    format: Literal["psobp-model"]
    version: Literal[1]
    id: str
    sha256: str
    model: ModelV1
    checks: ChecksV1


class MessageV1(Stored):
    code: str
    template: str
    values: dict[str, Any]


class RunV1(Stored):
    reduct: list[str]
    seconds: float
    fingerprint: str
    story: list[MessageV1]


class ManifestV1(Stored):
    version: Literal[1]
    name: str
    invented: bool
    notes: list[MessageV1]
    columns: list[ColumnV1]
    roles: RolesV1
    settings: SettingsV1
    options: ReadOptionsV1
    runs: list[RunV1]


class SetupFileV1(Stored):
    format: Literal["psobp-setup"]
    version: Literal[1]
    options: ReadOptionsV1
    columns: list[ColumnV1]
    roles: RolesV1


# The arrays of each run in a project.
TRACE_ARRAYS = (
    "finished",
    "censored",
    "iterations",
    "epochs",
    "fitness",
    "accelerations",
    "training",
    "checked_epochs",
    "validation",
    "kept_epoch",
    "actual",
    "predicted",
)
