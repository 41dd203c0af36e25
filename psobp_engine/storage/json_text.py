"""JSON files that people may edit by hand."""

import json
from pathlib import Path
from typing import Any

from psobp_engine.runtime.files import read_bytes
from psobp_engine.runtime.messages import Refusal


def read_json(path: Path, max_bytes: int) -> Any:
    """A slip in the syntax is refused with its place. A file of another kind is a `ValueError`."""
    try:
        return json.loads(read_bytes(path, max_bytes))
    except json.JSONDecodeError as error:
        if "{" not in error.doc:
            raise
        raise Refusal(
            "bad_json",
            "{file} is not valid JSON at line {line}, column {column}. Look there for a stray "
            "comma, a comment or a missing quote.",
            file=path.name,
            line=error.lineno,
            column=error.colno,
        ) from error
