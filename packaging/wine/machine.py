"""A work folder that stands for a Windows PC, and how to run a program on it."""

import os
import shlex
import subprocess
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

PYTHON = r"C:\Python\python.exe"
# Wine must fetch no Mono or Gecko, write no menus, and open no debugger that waits for a click.
_DISABLED_LIBRARIES = "mscoree,mshtml,winemenubuilder.exe,winedbg.exe="
_STAND_INS_FIRST = "mscms,ucrtbase=n,b"
_LONGEST_PROGRAM_SECONDS = 5400  # the test suite is the longest; anything slower has hung


@dataclass(frozen=True)
class Machine:
    work: Path

    @property
    def root(self) -> Path:
        """The Debian that holds Wine and NSIS."""
        return self.work / "debian"

    @property
    def drive(self) -> Path:
        """C:"""
        return self.work / "prefix" / "drive_c"

    @property
    def wheels(self) -> Path:
        return self.drive / "wheels"

    @property
    def source(self) -> Path:
        return self.drive / "source"

    def windows_path(self, path: Path) -> str:
        """How Windows programs name a path on the drive."""
        return "C:\\" + "\\".join(path.relative_to(self.drive).parts)

    def run(
        self,
        *command: str | Path,
        folder: Path | None = None,
        variables: Mapping[str, str] | None = None,
        check: bool = True,
        output: Path | None = None,
    ) -> int:
        """Run a Linux command inside the root, where the work folder has its usual path.

        What it prints goes to `output`, or else to the log. It never goes to a pipe, which
        Wine's server would hold open.
        """
        environment = {**self._environment(), **(variables or {})}
        settings = [f"{name}={value}" for name, value in environment.items()]
        inside = ["env", "-i", "-C", folder or self.work, *settings, *command]
        with (output or self.work / "log.txt").open("w" if output else "a") as printed:
            return subprocess.run(
                ["unshare", "--mount", "sh", "-c", self._entering(), "sh", *inside],
                stdin=subprocess.DEVNULL,
                stdout=printed,
                stderr=subprocess.STDOUT,
                timeout=_LONGEST_PROGRAM_SECONDS,
                check=check,
            ).returncode

    def read(self, *command: str | Path, variables: Mapping[str, str] | None = None) -> str:
        """Run a Windows program that must succeed, and return what it prints."""
        output = self.work / "output.txt"
        status = self.run("wine", *command, variables=variables, check=False, output=output)
        printed = output.read_text("utf-8", errors="replace")
        if status != 0:
            raise SystemExit(f"{command[0]} ended with status {status}:\n{printed}")
        return printed

    def wait_until_idle(self) -> None:
        """Wait for every Windows program to end, such as an uninstaller's copy of itself."""
        self.run("wineserver", "--wait")

    def _entering(self) -> str:
        """The mounts are private to the command, so there is never anything to unmount."""
        root = shlex.quote(str(self.root))
        work = shlex.quote(str(self.work))
        steps = [
            f"mkdir -p {root}{work}",
            f"mount -t proc proc {root}/proc",
            f"mount --rbind /dev {root}/dev",
            f"mount --bind {work} {root}{work}",
            f'exec chroot {root} "$@"',
        ]
        return " && ".join(steps)

    def _environment(self) -> dict[str, str]:
        return {
            "HOME": "/root",
            "PATH": "/usr/sbin:/usr/bin",
            "LANG": "C.UTF-8",
            "DISPLAY": os.environ["DISPLAY"],
            "DEBIAN_FRONTEND": "noninteractive",
            "XDG_RUNTIME_DIR": "/tmp",
            "WINEPREFIX": str(self.drive.parent),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": f"{_DISABLED_LIBRARIES};{_STAND_INS_FIRST}",
            "PIP_NO_INDEX": "1",
            "PIP_FIND_LINKS": self.windows_path(self.wheels),
        }
