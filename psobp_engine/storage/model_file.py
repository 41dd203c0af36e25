"""The model file: versioned JSON with a digest, and invented inputs that are rechecked on load."""

import hashlib
import json
from pathlib import Path
from typing import Any

import numpy as np

from psobp_engine.model.model import Model
from psobp_engine.model.published import FRAMINGHAM_2008, framingham_2008
from psobp_engine.runtime.arrays import Floats
from psobp_engine.runtime.files import read_bytes, write_bytes
from psobp_engine.runtime.messages import Refusal
from psobp_engine.storage.formats import MODEL_FORMAT
from psobp_engine.storage.migrations import Json

SUFFIX = ".psobp"
FORMAT = "psobp-model"
MAX_BYTES = 200_000_000
_MARK = f'"{FORMAT}"'.encode()
_MARK_WITHIN = 100  # bytes from the start
_CHECKED_PEOPLE = 3
_CHECK_TOLERANCE = 1e-4  # years: more than processors differ by


def is_model_file(path: Path) -> bool:
    try:
        with path.open("rb") as stream:
            return path.suffix.lower() == SUFFIX or _MARK in stream.read(_MARK_WITHIN)
    except OSError:
        return False


def save_model(model: Model, path: Path) -> None:
    write_bytes(path, model_bytes(model))


def load_model(path: Path) -> Model:
    return parse_model(read_bytes(path, MAX_BYTES), path.name)


def open_model(name_or_path: str | Path) -> Model:
    """The published equation by its name, or else a model file."""
    if str(name_or_path) == FRAMINGHAM_2008:
        return framingham_2008()
    return load_model(Path(name_or_path))


def model_bytes(model: Model) -> bytes:
    inputs = _invented_inputs(model)
    body = {
        "model": model.model_dump(mode="json"),
        "checks": {"inputs": inputs.tolist(), "outputs": _outputs(model, inputs).tolist()},
    }
    head = {
        "format": FORMAT,
        "version": MODEL_FORMAT.version,
        "id": model.id,
        "sha256": _digest(body),
    }
    return json.dumps(MODEL_FORMAT.checked(head | body), ensure_ascii=False).encode()


def parse_model(data: bytes, name: str) -> Model:
    """Verify the JSON as it was stored, and only then migrate it."""
    stored = _stored_json(data, name)
    MODEL_FORMAT.refuse_newer(stored, name, "newer_model")
    try:
        _verify(stored)
        content = MODEL_FORMAT.read(stored)
        model = Model.model_validate(content["model"])
        _recompute(model, content["checks"])
    except (ValueError, LookupError, TypeError, ArithmeticError) as error:
        raise Refusal(
            "altered_model",
            "{file} is damaged or was altered after saving, so its answers cannot be trusted.",
            file=name,
        ) from error
    return model


def _stored_json(data: bytes, name: str) -> Json:
    try:
        content = json.loads(data)
    except (ValueError, RecursionError) as error:
        if _MARK in data[:_MARK_WITHIN]:
            raise Refusal(
                "truncated_model", "{file} is damaged or cut short. Copy it again.", file=name
            ) from error
        content = None
    if not isinstance(content, dict) or content.get("format") != FORMAT:
        raise Refusal("not_a_model", "{file} is not a PSO-BP model file, or is damaged.", file=name)
    return content


def _verify(stored: Json) -> None:
    model = stored["model"]
    if stored["sha256"] != _digest({"model": model, "checks": stored["checks"]}):
        raise ValueError("the digest differs")
    # Version 1 keeps the id outside the digest, as the start of the predictor's own.
    own_id = model["id"] if "id" in model else _digest(model["predictor"])[:8].upper()
    if str(stored["id"]).replace("-", "") != str(own_id).replace("-", ""):
        raise ValueError("the id differs")


def _recompute(model: Model, checks: Json) -> None:
    outputs = _outputs(model, np.array(checks["inputs"], np.float64))
    if not np.allclose(outputs, checks["outputs"], atol=_CHECK_TOLERANCE):
        raise ValueError("the model now computes otherwise")


def _digest(value: Any) -> str:
    text = json.dumps(value, sort_keys=True, separators=(",", ":"))
    return hashlib.sha256(text.encode()).hexdigest()


def _invented_inputs(model: Model) -> Floats:
    """A few people spread over the usual values, with each attribute in another order."""
    columns = []
    for at, attribute in enumerate(model.attributes):
        if attribute.setup.levels:
            columns.append(np.arange(_CHECKED_PEOPLE) % float(len(attribute.setup.levels)))
        else:
            inner_points = np.linspace(*attribute.usual, _CHECKED_PEOPLE + 2)[1:-1]
            columns.append(np.roll(inner_points, at))
    return np.column_stack(columns)


def _outputs(model: Model, inputs: Floats) -> Floats:
    predictors = [model.predictor, *(model.baselines[name] for name in sorted(model.baselines))]
    times = [predictor.times(predictor.scorer.score(inputs)) for predictor in predictors]
    return np.minimum(np.hstack(times), model.population.follow_up)
