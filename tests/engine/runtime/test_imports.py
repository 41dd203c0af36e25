import gc
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from types import SimpleNamespace

import pytest

from psobp_engine.runtime.imports import guard_imports, lasting_imports

HEAD_START_SECONDS = 0.2  # in which an unguarded thread would get into the library
PATIENCE_SECONDS = 30
# `first` and `second` import each other, which works only if `first` is loaded first.
SOURCES = {
    "circular/__init__.py": "import gate\ngate.hold()\nimport circular.first",
    "circular/first.py": "ONE = 1\nfrom circular.second import TWO",
    "circular/second.py": "from circular.first import ONE\nTWO = ONE + 1",
    "unrelated.py": "THREE = 3",
    "broken/__init__.py": "",
    "broken/bad.py": "raise ValueError",
    "broken/good.py": "FOUR = 4",
}


@pytest.fixture
def pool(tmp_path, monkeypatch):
    """Threads, which can import the invented libraries."""
    for name, source in SOURCES.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(source)
    monkeypatch.syspath_prepend(tmp_path)
    guard_imports()
    with ThreadPoolExecutor(2) as threads:
        yield threads
    for name in list(sys.modules):
        if name.partition(".")[0] in ("circular", "unrelated", "broken"):
            del sys.modules[name]


@pytest.fixture
def gate(pool, monkeypatch):
    """An event. Until it is set, one thread is held half-way through importing `circular`."""
    reached = threading.Event()
    opened = threading.Event()

    def hold():
        reached.set()
        opened.wait()

    monkeypatch.setitem(sys.modules, "gate", SimpleNamespace(hold=hold))
    pool.submit(import_module, "circular")
    reached.wait(PATIENCE_SECONDS)
    yield opened
    opened.set()


def by_statement():
    from circular.second import TWO

    return TWO


def by_name():
    return import_module("circular.second").TWO


@pytest.mark.parametrize("load", [by_statement, by_name])
def test_a_thread_waits_for_a_library_that_another_is_loading(pool, gate, load):
    latecomer = pool.submit(load)
    threading.Timer(HEAD_START_SECONDS, gate.set).start()
    assert latecomer.result(PATIENCE_SECONDS) == 2


def test_a_thread_does_not_wait_for_a_library_that_it_does_not_need(pool, gate):
    assert pool.submit(import_module, "unrelated").result(PATIENCE_SECONDS).THREE == 3


def test_a_failed_import_leaves_its_library_open_to_other_threads(pool):
    with pytest.raises(ValueError):
        import_module("broken.bad")
    assert pool.submit(import_module, "broken.good").result(PATIENCE_SECONDS).FOUR == 4


@pytest.mark.parametrize("was_collecting", [True, False])
def test_collection_pauses_for_lasting_imports_and_is_left_as_it_was(was_collecting):
    restore = gc.enable if gc.isenabled() else gc.disable
    (gc.enable if was_collecting else gc.disable)()
    try:
        with lasting_imports():
            assert not gc.isenabled()
        assert gc.isenabled() == was_collecting
        assert gc.get_freeze_count() > 0
    finally:
        gc.unfreeze()
        restore()
