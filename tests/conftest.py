import os
import threading
from pathlib import Path

import pytest
from hypothesis import settings
from invent import cases_table, run_on

from psobp_engine.tables.sample import sample_table

if not (os.environ.get("DISPLAY") or os.name == "nt"):
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """An empty profile, and a check that the test leaves no worker behind."""
    monkeypatch.setenv("PSOBP_HOME", str(tmp_path / "测试 用户"))
    monkeypatch.setenv("LANGUAGE", "en")
    yield tmp_path / "测试 用户"
    assert not [thread for thread in threading.enumerate() if thread.name.startswith("psobp")]


@pytest.fixture(scope="session")
def real_data():
    folder = Path(os.environ.get("PSOBP_DATA", Path(__file__).parents[2] / "shared" / "data"))
    if not folder.is_dir():
        pytest.skip("the real cohorts are not here; set PSOBP_DATA")
    return folder


@pytest.fixture(scope="session")
def sample():
    return sample_table()


@pytest.fixture(scope="session")
def follow_up_run(sample):
    return run_on(sample, reducer="none")


@pytest.fixture(scope="session")
def cases_run():
    return run_on(cases_table(), reducer="none")
