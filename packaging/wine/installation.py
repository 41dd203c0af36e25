"""The installer at work on the machine, and what it leaves there."""

import shutil
from dataclasses import dataclass
from pathlib import Path

from wine.machine import Machine

NAME = "PSO-BP Desktop"
LISTING = rf"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\{NAME}"


def expect(holds: object, claim: str) -> None:
    if not holds:
        raise SystemExit(f"It is not so that {claim}.")
    print(f"ok: {claim}", flush=True)


@dataclass(frozen=True)
class Installation:
    machine: Machine
    installer: Path

    @property
    def folder(self) -> Path:
        return self.machine.drive / "社区诊所" / "程序"

    @property
    def window(self) -> Path:
        return self.folder / "psobp-desktop.exe"

    @property
    def command(self) -> Path:
        return self.folder / "psobp.exe"

    def install(self, *, name_the_folder: bool = True) -> int:
        """Silently. Return the installer's exit status."""
        where = [f"/D={self.machine.windows_path(self.folder)}"] if name_the_folder else []
        return self.machine.run("wine", self.installer, "/S", *where, check=False)

    def uninstall(self) -> None:
        self.machine.run("wine", self.folder / "uninstall.exe", "/S")
        self.machine.wait_until_idle()

    def clear(self) -> None:
        """Remove what an earlier check has left."""
        shutil.rmtree(self.folder.parent, ignore_errors=True)
        self.machine.run("wine", "reg", "delete", LISTING, "/f", check=False)

    def has_key(self, key: str) -> bool:
        return self.machine.run("wine", "reg", "query", key, check=False) == 0

    def shortcuts(self) -> list[Path]:
        return list((self.machine.drive / "users").rglob(f"{NAME}.lnk"))
