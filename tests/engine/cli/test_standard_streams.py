import os
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path

import pytest

from psobp_engine.cli.main import main

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="it needs /dev/full or a shell")

TRAIN = "train cases.csv --onset-age onset_age --out m.psobp --set folds=2 --set epochs=5"
PSOBP = "import sys; from psobp_engine.cli.main import main; sys.exit(main())"
DISK_FULL = "psobp: Cannot write to standard output: No space left on device.\n"


def pipe_without_reader():
    reader, writer = os.pipe()
    os.close(reader)
    return os.fdopen(writer, "w", buffering=1)


def in_a_shell(line):
    command = ["sh", "-c", f'"$0" -c "{PSOBP}" {line}', sys.executable]
    return subprocess.run(command, capture_output=True, text=True)


def test_training_saves_its_model_though_nobody_reads(psobp):
    with (
        pipe_without_reader() as output,
        pipe_without_reader() as errors,
        redirect_stdout(output),
        redirect_stderr(errors),
    ):
        assert main(TRAIN.split()) == 0
    assert Path("m.psobp").exists()


def test_a_refusal_keeps_its_status_though_nobody_reads(psobp):
    with pipe_without_reader() as errors, redirect_stderr(errors):
        assert main(["inspect", "none.csv"]) == 2


def test_chinese_reaches_a_pipe_as_utf8_whatever_the_code_page(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    command = [sys.executable, "-c", PSOBP, "inspect", "体检.csv"]
    assert "体检.csv".encode() in subprocess.run(command, capture_output=True).stderr


@linux_only
def test_a_full_disk_is_reported_once_and_the_model_is_kept(psobp, capsys):
    for line in (TRAIN, "predict m.psobp cases.csv", "inspect cases.csv --json", "--version"):
        with Path("/dev/full").open("w") as full, redirect_stdout(full):
            assert main(line.split()) == 2
        assert capsys.readouterr().err.count(DISK_FULL) == 1


@linux_only
def test_python_adds_nothing_as_it_leaves():
    ended = in_a_shell("settings >/dev/full")
    assert ended.stderr == DISK_FULL
    assert ended.returncode == 2


@linux_only
def test_results_for_a_closed_output_are_a_failure():
    assert in_a_shell("settings >&-").returncode == 2


@linux_only
def test_a_command_that_prints_nothing_needs_no_output(tmp_path):
    assert in_a_shell(f"sample --out '{tmp_path}/a.csv' >&- 2>&-").returncode == 0
    assert (tmp_path / "a.csv").exists()


@linux_only
def test_notices_for_a_closed_error_stream_stay_out_of_the_results():
    assert in_a_shell("inspect none.csv 2>&-").stdout == ""
