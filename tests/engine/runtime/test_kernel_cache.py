import os
import time

import pytest

from psobp_engine.runtime import kernel_cache
from psobp_engine.runtime.processors import AVX2, AVX512, Processor

DAY = 24 * 3600


def forget_choices():
    kernel_cache.shipped_processor.cache_clear()
    kernel_cache.folder.cache_clear()


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("PSOBP_CACHE", str(tmp_path / "cache"))
    monkeypatch.delenv("NUMBA_CPU_NAME", raising=False)
    monkeypatch.setattr(kernel_cache, "_SHIPPED", tmp_path / "shipped")
    forget_choices()
    yield tmp_path / "cache"
    forget_choices()


@pytest.fixture
def install(tmp_path, monkeypatch):
    def install(shipped, present):
        for processor in shipped:
            filled_folder(tmp_path / "shipped" / processor.name)
        monkeypatch.setattr(Processor, "is_present", lambda processor: processor in present)

    return install


def filled_folder(path, days_unused=0):
    path.mkdir(parents=True)
    (path / "warm").touch()
    last_used = time.time() - days_unused * DAY
    os.utime(path, (last_used, last_used))
    return path


@pytest.mark.parametrize(
    ("shipped", "present", "chosen"),
    [
        ([AVX2, AVX512], [AVX2, AVX512], AVX512),
        ([AVX2, AVX512], [AVX2], AVX2),
        ([AVX2], [AVX2, AVX512], AVX2),
    ],
)
def test_the_fastest_shipped_kernels_that_can_run_are_chosen(install, shipped, present, chosen):
    install(shipped, present)
    assert kernel_cache.folder().name == chosen.name
    assert kernel_cache.is_warm()


def test_an_older_processor_compiles_into_the_users_cache(install, cache):
    install([AVX2, AVX512], present=[])
    assert kernel_cache.folder().parent == cache
    assert not kernel_cache.is_warm()


@pytest.mark.parametrize(("asked", "chosen"), [(AVX2.name, AVX2), ("haswell", None)])
def test_a_processor_asked_for_by_name_is_respected(install, monkeypatch, asked, chosen):
    install([AVX2, AVX512], [AVX2, AVX512])
    monkeypatch.setenv("NUMBA_CPU_NAME", asked)
    assert kernel_cache.shipped_processor() == chosen


def test_only_kernels_long_unused_are_removed(cache):
    old = filled_folder(cache / f"kernels-{'a' * 16}", days_unused=40)
    recent = filled_folder(cache / f"kernels-{'b' * 16}", days_unused=20)
    not_ours = filled_folder(cache / "kernels-of-my-own", days_unused=40)
    kernel_cache.folder()
    assert not old.exists()
    assert recent.exists()
    assert not_ours.exists()


def test_a_version_keeps_its_own_kernels_however_long_it_was_unused(cache):
    filled_folder(cache / f"kernels-{kernel_cache._stamp()}", days_unused=400)
    assert kernel_cache.is_warm()
