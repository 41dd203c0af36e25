import importlib
from pathlib import Path

import pytest

PACKAGING = Path(__file__).parents[2] / "packaging"


@pytest.fixture
def script(monkeypatch):
    """Import one of the scripts in packaging, by its name."""
    monkeypatch.syspath_prepend(PACKAGING)
    return importlib.import_module
