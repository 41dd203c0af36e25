"""What the installer and the uninstaller promise."""

import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from wine.installation import LISTING, Installation, expect
from wine.machine import Machine

# The statuses are those of installer.nsi.
_OLD_WINDOWS = 3
_STILL_RUNNING = 4
_VERSION_KEY = r"HKLM\Software\Microsoft\Windows NT\CurrentVersion"
_BUILD_OF_1803 = "17134"  # the last Windows 10 that is too old
_SECONDS_TO_START = 10


def check_refusals(installation: Installation) -> None:
    machine = installation.machine
    try:
        machine.run("wine", "winecfg", "/v", "win81")
        expect(installation.install() == _OLD_WINDOWS, "Windows 8.1 is refused")
        machine.run("wine", "winecfg", "/v", "win10")
        for name in ("CurrentBuild", "CurrentBuildNumber"):
            _set(machine, _VERSION_KEY, name, _BUILD_OF_1803)
        expect(installation.install() == _OLD_WINDOWS, "Windows 10 version 1803 is refused")
    finally:
        machine.run("wine", "winecfg", "/v", "win10")
    expect(not installation.folder.exists(), "a refusal writes nothing")


def check_first_install(installation: Installation) -> None:
    """Over the traces of release 0.1.0, which Inno Setup installed."""
    machine = installation.machine
    stale = installation.folder / "_internal" / "stale.dll"
    stale.parent.mkdir(parents=True)
    old_uninstaller = installation.folder / "unins000.exe"
    for path in (stale, old_uninstaller, installation.window):
        path.touch()
    old_listing = f"{LISTING}_is1"
    _set(machine, old_listing, "Inno Setup: App Path", machine.windows_path(installation.folder))

    expect(installation.install(name_the_folder=False) == 0, "it installs silently")
    expect(installation.command.exists(), "it finds the Chinese folder of release 0.1.0")
    expect(not stale.exists() and not old_uninstaller.exists(), "that release's files are gone")
    expect(not installation.has_key(old_listing), "that release is no longer listed")
    expect(installation.has_key(LISTING), "it is listed among the installed apps")
    expect(len(installation.shortcuts()) == 2, "the Start menu and the desktop have a shortcut")


def check_upgrade_and_removal(installation: Installation) -> None:
    machine = installation.machine
    own = installation.folder / "manual" / "我的笔记.txt"
    own.write_text("a user's file")
    with _model_opened_by_double_click(installation):
        is_refused = installation.install() == _STILL_RUNNING
        expect(is_refused, "a model's file starts the app, and the installer then asks to close it")
        expect(installation.command.exists(), "nothing is removed while the app runs")

    expect(installation.install(name_the_folder=False) == 0, "it upgrades in place")
    expect("psobp" in machine.read(installation.command, "--version"), "the upgrade runs")

    installation.uninstall()
    left = [path for path in installation.folder.rglob("*") if path.is_file()]
    expect(left == [own], "the uninstaller leaves the user's file, and no other")
    expect(not installation.shortcuts(), "the shortcuts are gone")
    keys = (LISTING, r"HKCU\Software\Classes\.psobp")
    expect(not any(map(installation.has_key, keys)), "the listing and the file types are gone")


@contextmanager
def _model_opened_by_double_click(installation: Installation) -> Iterator[None]:
    machine = installation.machine
    model = machine.windows_path(next(installation.folder.parent.rglob("*.psobp")))
    # Windows reads the user's file types beside the machine's. Wine reads only the machine's.
    for name in (".psobp", "PSOBP.File"):
        key = rf"Software\Classes\{name}"
        machine.run("wine", "reg", "copy", rf"HKCU\{key}", rf"HKLM\{key}", "/s", "/f")
    with ThreadPoolExecutor() as pool:
        pool.submit(machine.run, "wine", "start", "/wait", model, check=False)
        time.sleep(_SECONDS_TO_START)
        try:
            yield
        finally:
            machine.run("wineserver", "--kill", check=False)


def _set(machine: Machine, key: str, name: str, value: str) -> None:
    machine.run("wine", "reg", "add", key, "/v", name, "/d", value, "/f")
