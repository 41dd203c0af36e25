"""Kill a process while it saves or exports. `python tests/killing.py EMPTY_FOLDER COUNT`

After each kill the file must be whole, and after the next launch nothing else may hold a patient.
Kills and launches are forked from this process, which has done the slow imports.
"""

import io
import json
import os
import random
import select
import signal
import sys
import tempfile
import threading
import time
import traceback
import zlib
from collections.abc import Callable
from contextlib import contextmanager, redirect_stdout, suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from unittest.mock import patch
from xml.etree import ElementTree

from invent import table_of
from pypdf import PdfReader
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from psobp_desktop.results.report import write_report
from psobp_desktop.shell import main as window
from psobp_desktop.shell.application import prepare
from psobp_desktop.widgets import printing
from psobp_desktop.widgets.pictures import drawing_of, save_drawing
from psobp_desktop.widgets.plot import Plot
from psobp_engine.cli import main as psobp
from psobp_engine.cohort.roles import Roles
from psobp_engine.runtime import files
from psobp_engine.runtime.catalogue import Language
from psobp_engine.storage.copy_key import CopyKey
from psobp_engine.storage.model_file import load_model, save_model
from psobp_engine.storage.project import Project
from psobp_engine.storage.project_file import load_project, save_project, save_unsaved_copy
from psobp_engine.storage.settings_file import load_settings, save_settings
from psobp_engine.storage.setup_file import load_setup, save_setup
from psobp_engine.tables.export import Sheet, save_sheet
from psobp_engine.tables.reading import read_table

TRAINED_PROJECT = Path(__file__).parent / "formats" / "v1" / "project.psobproj"
PLANTED = "Zebulon-Quixley"
PASSWORD = "correct horse"
PATIENTS = 4000  # enough for rows to reach the disk well before a save ends
WAIT_IN_WRITES = 1.5  # the longest wait for a kill, which may so come after the rename too
PATIENCE_SECONDS = 120
ZIP_MEMBER = b"PK\x03\x04"
ZIP_HEADER_BYTES = 30


@dataclass
class Writer:
    path: Path
    write: Callable[[Path], object]
    reads_whole: Callable[[Path], object]
    seconds: float = 0  # from the start of its draft to the end of the save
    whole_bytes: bytes | None = None  # as last checked, since a password makes reading slow

    def is_whole(self):
        content = self.path.read_bytes()
        if content != self.whole_bytes and self.reads_whole(self.path):
            self.whole_bytes = content
        return content == self.whole_bytes


def all_writers(folder):
    names = [f"{PLANTED} {number}" for number in range(PATIENTS)]
    table = table_of(name=names, age=[20 + number % 60 for number in range(PATIENTS)])
    project = Project(table, Roles())
    work = folder / "work"
    unsaved = folder / "settings" / "unsaved"
    unsaved.mkdir()
    return [
        *project_writers(project, work, unsaved),
        *table_writers(Sheet.of_table(table), work),
        *result_writers(load_project(TRAINED_PROJECT), work),
        Writer(work / "set-up.json", partial(save_setup, project), load_setup),
        Writer(work / "settings.json", partial(save_settings, project.settings), load_settings),
    ]


def project_writers(project, work, unsaved):
    def has_everyone(path):
        return len(load_project(path, PASSWORD).table) == PATIENTS

    save = partial(save_project, project)
    copy = partial(save_unsaved_copy, project)
    return [
        Writer(work / "plain.psobproj", save, has_everyone),
        Writer(work / "protected.psobproj", partial(save, password=PASSWORD), has_everyone),
        Writer(unsaved / "plain.psobproj", partial(copy, key=None), has_everyone),
        Writer(unsaved / "protected.psobproj", partial(copy, key=CopyKey(PASSWORD)), has_everyone),
    ]


def table_writers(sheet, work):
    def has_everyone(path):
        return len(read_table(path)) == PATIENTS

    paths = [work / f"table{suffix}" for suffix in (".xlsx", ".csv", ".ros")]
    return [Writer(path, partial(save_sheet, sheet), has_everyone) for path in paths]


def result_writers(project, work):
    def has_pages(path):
        return len(PdfReader(path, strict=True).pages) > 0

    run = project.runs[0]
    report = partial(write_report, project, run, Language.ENGLISH)
    sheet = printing.document(printing.tag("h1", PLANTED), {})
    plot = Plot("Title", "x", "y")
    plot.line("line", [0, 1], [0, 1], plot.colours.accent)
    save_plot = partial(save_drawing, drawing_of(plot))
    return [
        Writer(work / "model.psobp", partial(save_model, run.model), load_model),
        Writer(work / "report.pdf", report, has_pages),
        Writer(work / "sheet.pdf", partial(printing.save_pdf, sheet, one_page=True), has_pages),
        Writer(work / "plot.png", save_plot, lambda p: QImage(str(p)).width()),
        Writer(work / "plot.svg", save_plot, ElementTree.parse),
    ]


@contextmanager
def at_each_draft(notice):
    listed_draft = files.listed_draft

    def noticed(target):
        notice()
        return listed_draft(target)

    with patch.object(files, "listed_draft", noticed):
        yield


def after_first_write(writer):
    starts = []
    with at_each_draft(lambda: starts.append(time.perf_counter())):
        writer.write(writer.path)
    seconds = time.perf_counter() - starts[0]
    return replace(writer, seconds=seconds, whole_bytes=writer.path.read_bytes())


def forked(work):
    """The id of a child that does the work. It leads a group, which holds any child of its own."""
    child = os.fork()
    if child:
        return child
    try:
        os.setpgid(0, 0)
        work()
    except BaseException:
        traceback.print_exc()
        os._exit(1)
    os._exit(0)


def kill_while_writing(writer, wait, named_drafts):
    """The writer saves over and over, and is killed `wait` seconds into its first draft."""
    heard, told = os.pipe()

    def write_for_ever():
        if named_drafts:  # as on Windows, macOS and memory sticks
            vars(os).pop("O_TMPFILE", None)
        with at_each_draft(lambda: os.write(told, b".")):
            while True:
                writer.write(writer.path)

    child = forked(write_for_ever)
    os.close(told)
    has_begun, _, _ = select.select([heard], [], [], PATIENCE_SECONDS)
    time.sleep(wait)
    os.killpg(child, signal.SIGKILL)
    _, status = os.waitpid(child, 0)
    os.close(heard)
    assert has_begun, writer.path
    assert os.WIFSIGNALED(status), writer.path


def launch_psobp():
    with redirect_stdout(io.StringIO()), suppress(SystemExit):
        psobp.main(["--version"])


def launch_window():
    with patch.object(QApplication, "exec", return_value=0):
        assert window.main([]) == 0
    for thread in threading.enumerate():  # as Python does before it exits
        if not thread.daemon and thread is not threading.current_thread():
            thread.join()


def holds_planted_name(data):
    """Zip members are unpacked from their own headers, since a draft has no directory yet."""
    contents = [data]
    start = data.find(ZIP_MEMBER)
    while start >= 0:
        name_bytes = int.from_bytes(data[start + 26 : start + 28], "little")
        extra_bytes = int.from_bytes(data[start + 28 : start + 30], "little")
        packed = data[start + ZIP_HEADER_BYTES + name_bytes + extra_bytes :]
        with suppress(zlib.error):
            contents.append(zlib.decompressobj(-zlib.MAX_WBITS).decompress(packed))
        start = data.find(ZIP_MEMBER, start + 1)
    spellings = [PLANTED.encode(encoding) for encoding in ("utf-8", "utf-16-le", "utf-32-le")]
    return any(spelling in content for content in contents for spelling in spellings)


def leftovers(folder, writers):
    """A PDF or a picture hides its words, so any stray file where one could be counts as well."""
    saved = {writer.path for writer in writers}
    others = [path for path in folder.rglob("*") if path.is_file() and path not in saved]
    must_be_clear = {folder / "work", folder / "temporary"}
    return [
        path
        for path in others
        if path.suffix == ".part"
        or must_be_clear.intersection(path.parents)
        or holds_planted_name(path.read_bytes())
    ]


def confine_to(folder):
    """Put every place that the program writes to under one folder, to be searched."""
    for name in ("work", "temporary", "cache", "settings"):
        (folder / name).mkdir()
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    os.environ["TMPDIR"] = str(folder / "temporary")
    os.environ["PSOBP_CACHE"] = str(folder / "cache")
    os.environ["PSOBP_HOME"] = str(folder / "settings")
    tempfile.tempdir = None


def kill_writers(folder, count):
    """Kill each writer in turn, with named and unnamed drafts in alternate rounds."""
    confine_to(folder)
    prepare()
    writers = [after_first_write(writer) for writer in all_writers(folder)]
    rng = random.Random(0)
    counts = dict.fromkeys(["whole", "caught writing", "left until launch", "left after launch"], 0)
    for kill in range(count):
        round_number, place = divmod(kill, len(writers))
        writer = writers[place]
        wait = rng.uniform(0, WAIT_IN_WRITES * writer.seconds)
        kill_while_writing(writer, wait, named_drafts=round_number % 2 == 0)
        if writer.is_whole():
            counts["whole"] += 1
        if any(entry.stat().st_size for entry in folder.glob("settings/drafts/*")):
            counts["caught writing"] += 1
        counts["left until launch"] += len(leftovers(folder, writers))
        _, status = os.waitpid(forked(rng.choice([launch_psobp, launch_window])), 0)
        assert status == 0
        counts["left after launch"] += len(leftovers(folder, writers))
    return counts


if __name__ == "__main__":
    print(json.dumps(kill_writers(folder=Path(sys.argv[1]).resolve(), count=int(sys.argv[2]))))
