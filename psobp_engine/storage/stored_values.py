"""Trees of dataclasses within a project: JSON, with each array as an entry beside it.

The caller's type says what is read. A file never names a class, so it cannot run code.
"""

import json
from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from types import NoneType
from typing import Any, TypeAliasType, Union, cast, get_args, get_origin, get_type_hints

import numpy as np
from pydantic import BaseModel, TypeAdapter

from psobp_engine.model.spreads import Spread
from psobp_engine.runtime.messages import Message
from psobp_engine.storage.archive import ArchiveFolder
from psobp_engine.validation.scoring import AgeScoring, RiskScoring, Scoring

_TREE = "values.json"


def write_value(folder: ArchiveFolder, value: object) -> None:
    """It may hold dataclasses, pydantic models, messages, arrays and what JSON itself holds."""
    arrays: dict[str, Any] = {}

    def plain(part: Any) -> Any:
        if isinstance(part, np.ndarray):
            name = str(len(arrays))
            arrays[name] = part
            return {"entry": name, "shape": part.shape, "kind": part.dtype.kind}
        return _plain(part)

    folder.write(_TREE, json.dumps(value, default=plain))
    folder.write_arrays(arrays)


def has_value(folder: ArchiveFolder) -> bool:
    """Whether a value that holds arrays was written here. Older projects lack some."""
    return folder.has_array("0")  # `write_value` numbers them from 0


def read_value[Value](folder: ArchiveFolder, kind: type[Value]) -> Value:
    """Content that does not fit the type raises an exception."""
    return cast(Value, _read(json.loads(folder.read(_TREE)), kind, folder))


def _plain(part: Any) -> Any:
    if isinstance(part, np.generic):
        return part.item()
    if isinstance(part, Message):
        return part.to_json()
    if isinstance(part, BaseModel):
        return part.model_dump(mode="json")
    return {field.name: getattr(part, field.name) for field in fields(part)}


def _read(stored: Any, hint: Any, folder: ArchiveFolder) -> Any:
    if isinstance(hint, TypeAliasType):
        hint = hint.__value__
    kind = get_origin(hint) or hint
    arguments = get_args(hint)
    if kind is Any:
        return stored
    if hint == Spread:
        return TypeAdapter(Spread).validate_python(stored)
    if kind is Union:
        (present,) = set(arguments) - {NoneType}
        return None if stored is None else _read(stored, present, folder)
    if kind in (list, tuple):
        return kind(_read(item, arguments[0], folder) for item in _checked(stored, list))
    if kind in (dict, Mapping):
        return {name: _read(item, arguments[1], folder) for name, item in stored.items()}
    if kind is float:
        return float(_checked(stored, int | float))
    if kind in (bool, int, str):
        return _checked(stored, kind)
    if kind is Message:
        return _checked(json.loads(json.dumps(stored), object_hook=Message.from_json), Message)
    if kind is Scoring:
        return _read(stored, RiskScoring if stored else AgeScoring, folder)
    if is_dataclass(kind):
        return _read_fields(stored, kind, arguments, folder)
    if isinstance(kind, type) and issubclass(kind, BaseModel):
        return kind.model_validate(stored)
    return _read_array(stored, folder)


def _read_fields(stored: Any, kind: Any, arguments: tuple[Any, ...], folder: ArchiveFolder) -> Any:
    """`arguments` fill the type variables of a generic dataclass."""
    variables = dict(zip(getattr(kind, "__parameters__", ()), arguments, strict=True))
    hints = {name: variables.get(hint, hint) for name, hint in get_type_hints(kind).items()}
    return kind(**{name: _read(part, hints[name], folder) for name, part in stored.items()})


def _read_array(stored: Any, folder: ArchiveFolder) -> Any:
    array = folder.array(stored["entry"])
    if list(array.shape) != stored["shape"] or array.dtype.kind != stored["kind"]:
        raise ValueError("not the array that was written")
    return array


def _checked(stored: Any, kind: Any) -> Any:
    if not isinstance(stored, kind):
        raise TypeError("a value of another type")
    return stored
