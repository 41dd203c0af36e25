"""The model file: versioned JSON with a digest, and invented inputs that are rechecked on load."""

import hashlib
import json
from pathlib import Path
from typing import Any

import numpy as np

from psobp_engine.model.model import Model
from psobp_engine.runtime.arrays import Floats
from psobp_engine.runtime.files import read_bytes, write_bytes
from psobp_engine.runtime.messages import Refusal
from psobp_engine.tables.setup import Kind

FORMAT = "psobp-model"
VERSION = 1
MAX_BYTES = 200_000_000
_MARK = b'"psobp-model"'


def model_id(model: Model) -> str:
    """A short name for what the model computes. The date and the wording do not change it."""
    digest = _digest(model.predictor.model_dump(mode="json"))[:8].upper()
    return f"{digest[:4]}-{digest[4:]}"


def is_model_file(path: Path) -> bool:
    try:
        with path.open("rb") as stream:
            return path.suffix.lower() == ".psobp" or _MARK in stream.read(100)
    except OSError:
        return False


def model_bytes(model: Model) -> bytes:
    inputs = _invented_inputs(model)
    body = {
        "model": model.model_dump(mode="json"),
        "checks": {"inputs": inputs.tolist(), "outputs": _outputs(model, inputs).tolist()},
    }
    head = {"format": FORMAT, "version": VERSION, "id": model_id(model), "sha256": _digest(body)}
    return json.dumps(head | body, ensure_ascii=False).encode()


def save_model(model: Model, path: Path) -> None:
    write_bytes(path, model_bytes(model))


def load_model(path: Path) -> Model:
    return parse_model(read_bytes(path, MAX_BYTES), path.name)


def parse_model(data: bytes, name: str) -> Model:
    try:
        content = json.loads(data)
    except (ValueError, RecursionError) as error:
        if _MARK in data[:100]:
            raise Refusal(
                "truncated_model", "{file} is damaged or cut short. Copy it again.", file=name
            ) from error
        content = None
    if not isinstance(content, dict) or content.get("format") != FORMAT:
        raise Refusal("not_a_model", "{file} is not a PSO-BP model file, or is damaged.", file=name)
    if isinstance(content.get("version"), int) and content["version"] > VERSION:
        raise Refusal(
            "newer_model",
            "{file} comes from a newer PSO-BP Desktop. Upgrade to open it.",
            file=name,
        )
    try:
        body = {"model": content["model"], "checks": content["checks"]}
        if content["version"] != VERSION or content["sha256"] != _digest(body):
            raise ValueError("the digest differs")
        model = Model.model_validate(body["model"])
        outputs = _outputs(model, np.array(body["checks"]["inputs"], np.float64))
        if content["id"] != model_id(model) or not np.allclose(
            outputs, body["checks"]["outputs"], atol=1e-4
        ):
            raise ValueError("the checks fail")
    except (ValueError, LookupError, TypeError, ArithmeticError) as error:
        raise Refusal(
            "altered_model",
            "{file} is damaged or was altered after saving, so its answers cannot be trusted.",
            file=name,
        ) from error
    return model


def _digest(value: Any) -> str:
    return hashlib.sha256(
        json.dumps(value, sort_keys=True, separators=(",", ":")).encode()
    ).hexdigest()


def _invented_inputs(model: Model) -> Floats:
    columns = [
        np.arange(3) % len(each.setup.levels)
        if each.setup.kind == Kind.CATEGORY
        else np.roll(np.linspace(*each.usual, 5)[1:-1], at)
        for at, each in enumerate(model.attributes)
    ]
    return np.column_stack(columns).astype(np.float64)


def _outputs(model: Model, inputs: Floats) -> Floats:
    predictors = [model.predictor, *(model.baselines[name] for name in sorted(model.baselines))]
    times = [predictor.times(predictor.scorer.score(inputs)) for predictor in predictors]
    return np.minimum(np.hstack(times), model.population.follow_up)
