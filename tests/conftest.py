import os
import threading
from pathlib import Path

import pytest
from hypothesis import settings
from invent import cases_table, run_on
from invent_visits import table_from_frame, yearly_visits

from psobp_engine.tables.sample import sample_table

HAS_A_SCREEN = os.environ.get("DISPLAY") or os.name == "nt"
if not HAS_A_SCREEN:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """An empty profile, and a check that the test leaves no worker behind."""
    profile = tmp_path / "测试 用户"  # as on a clinic's PC: Chinese letters and a space
    monkeypatch.setenv("PSOBP_HOME", str(profile))
    monkeypatch.setenv("LANGUAGE", "en")
    yield profile
    workers = [thread for thread in threading.enumerate() if thread.name.startswith("psobp")]
    assert workers == []


@pytest.fixture(scope="session")
def real_data():
    """The folder of the NHANES and Framingham tables, which are not in the repository."""
    beside_the_repository = Path(__file__).parents[2] / "shared" / "data"
    folder = Path(os.environ.get("PSOBP_DATA", beside_the_repository))
    if not folder.is_dir():
        pytest.skip("the real cohorts are not here; set PSOBP_DATA")
    return folder


@pytest.fixture(scope="session")
def sample():
    return sample_table()


@pytest.fixture(scope="session")
def follow_up_run(sample):
    """A validated run on all of the sample's attributes."""
    return run_on(sample, reducer="none")


@pytest.fixture(scope="session")
def cases_run():
    """A validated run on all attributes of `cases_table`."""
    return run_on(cases_table(), reducer="none")


@pytest.fixture(scope="session")
def visits_run():
    return run_on(table_from_frame(yearly_visits(700)), folds=3, epochs=10)
