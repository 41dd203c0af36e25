"""The installed app at work, and its files passing to and from Linux."""

import csv
import math
import os
import re
import shutil
import subprocess
from pathlib import Path
from zipfile import ZipFile

from bootstrap import ROOT, install

from wine.installation import Installation, expect
from wine.machine import Machine

# What the self-test keeps, and the password that it gives its project.
_MODEL = "模型（一）.psobp"
_PROJECT = "项目.psobproj"
_PASSWORD = {"PSOBP_PASSWORD": "self-test"}
_INVENT_EXPORTS = """
from invent_visits import yearly_visits
visits = yearly_visits(1500, years=5)
for year, export in visits.groupby(visits.visit_date.str[:4]):
    export.to_csv(f"体检{year}.csv", index=False)
"""


class Linux:
    """The same source, installed with pip on this system."""

    def __init__(self, environment: Path) -> None:
        install(environment, "--editable", ".")
        self._programs = environment / "bin"

    def run(self, program: str, *arguments: str | Path, folder: Path) -> None:
        finished = subprocess.run(
            [self._programs / program, *arguments],
            cwd=folder,
            env={**os.environ, **_PASSWORD, "PYTHONPATH": str(ROOT / "tests")},
            capture_output=True,
            text=True,
        )
        if finished.returncode != 0:
            raise SystemExit(f"On Linux, {program} failed:\n{finished.stderr}")


def check_window(installation: Installation) -> None:
    machine = installation.machine
    kept = _clinic(installation) / "windows"
    printed = machine.read(installation.window, "--self-test", "--keep", machine.windows_path(kept))
    expect("self-test passed" in printed, "the window reaches a model, a Word report and a PDF")
    expect("every kernel came compiled" in printed, "no kernel had to be compiled")
    print(*re.findall("seconds from Start.*", printed))
    shouted = installation.folder / "PSOBP.exe"
    expect("inspect" in machine.read(shouted, "--help"), "PSOBP.exe is the command line")


def check_visits(installation: Installation, linux: Linux) -> None:
    clinic = _clinic(installation)
    linux.run("python", "-c", _INVENT_EXPORTS, folder=clinic)
    exports = sorted(path.name for path in clinic.glob("体检*.csv"))
    _psobp(installation, "train", *exports, "--out", "随访.psobp")
    expect((clinic / "随访.psobp").exists(), "yearly exports become a model")


def check_exchange(installation: Installation, linux: Linux) -> None:
    """Each system reads what the window saved on each."""
    clinic = _clinic(installation)
    linux.run("psobp-desktop", "--self-test", "--keep", "linux", folder=clinic)
    linux.run("psobp", "sample", "--out", "people.csv", folder=clinic)
    for maker in ("windows", "linux"):
        predict = ("predict", f"{maker}/{_MODEL}", "people.csv", "--out")
        _psobp(installation, *predict, "on-windows.csv")
        linux.run("psobp", *predict, "on-linux.csv", folder=clinic)
        is_same = _forecasts_agree(clinic / "on-windows.csv", clinic / "on-linux.csv")
        expect(is_same, f"a model from {maker} gives the same forecasts on both")

    _psobp(installation, "report", f"linux/{_PROJECT}", "--out", "from-linux.docx")
    expect((clinic / "from-linux.docx").exists(), "Windows opens Linux's encrypted project")
    linux.run("psobp", "report", f"windows/{_PROJECT}", "--out", "from-windows.docx", folder=clinic)
    expect((clinic / "from-windows.docx").exists(), "Linux opens Windows' encrypted project")


def check_portable(machine: Machine, archive: Path) -> None:
    folder = machine.drive / "便携"
    shutil.rmtree(folder, ignore_errors=True)
    with ZipFile(archive) as packed:
        packed.extractall(folder)
    printed = machine.read(folder / "psobp" / "psobp-desktop.exe", "--self-test")
    expect("self-test passed" in printed, "the portable zip passes the self-test")


def _clinic(installation: Installation) -> Path:
    folder = installation.folder.parent / "资料"
    folder.mkdir(exist_ok=True)
    return folder


def _psobp(installation: Installation, *arguments: str) -> None:
    machine = installation.machine
    clinic = _clinic(installation)
    machine.run("wine", installation.command, *arguments, folder=clinic, variables=_PASSWORD)


def _forecasts_agree(one: Path, other: Path) -> bool:
    risks = _five_year_risks(one)
    others = _five_year_risks(other)
    return bool(risks) and all(map(math.isclose, risks, others, strict=True))


def _five_year_risks(path: Path) -> list[float]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        return [float(row["risk_5y"]) for row in csv.DictReader(file) if row["risk_5y"]]
