"""Version 2 of the model, project and column set-up files, as changes to version 1."""

from typing import Literal

from psobp_engine.storage.schemas.version_1 import (
    AttributeV1,
    ColumnV1,
    ManifestV1,
    ModelFileV1,
    ModelV1,
    SetupFileV1,
    Stored,
)


class ColumnV2(ColumnV1):
    meaning: str


class AttributeV2(AttributeV1):
    setup: ColumnV2


class ConditionV2(Stored):
    name: str
    systolic: float
    diastolic: float


class ModelV2(ModelV1):
    id: str
    condition: ConditionV2
    attributes: list[AttributeV2]
    other_columns: list[ColumnV2]


class ModelFileV2(ModelFileV1):
    version: Literal[2]
    model: ModelV2


class ManifestV2(ManifestV1):
    version: Literal[2]
    columns: list[ColumnV2]


class SetupFileV2(SetupFileV1):
    version: Literal[2]
    columns: list[ColumnV2]
