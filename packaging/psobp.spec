# One folder with two programs, which share their libraries. Run it through build.py.
import os
import re
import secrets
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

import psobp_desktop

HERE = Path(SPECPATH)
sys.path.append(SPECPATH)
from linkage import OF_WINDOWS

stamp = Path(workpath) / "build-stamp"  # names the folder that compiled kernels are cached in
stamp.write_text(secrets.token_hex(8))
ON_DEMAND = ["psobp_engine", "psobp_desktop", "chardet", "pyreadstat", "oracledb", "cryptography"]
DIALECTS = ["sqlite", "postgresql", "mysql", "oracle"]

found = Analysis(
    [str(HERE / "launch.py")],
    datas=[
        (str(Path(psobp_desktop.__file__).parent / "resources"), "psobp_desktop/resources"),
        (str(stamp), "psobp_engine/runtime"),
        *collect_data_files("docx"),
        # It opens "parts/../templates", so that folder must exist.
        *collect_data_files("docx", include_py_files=True, includes=["parts/__init__.py"]),
    ],
    hiddenimports=[
        *(module for package in ON_DEMAND for module in collect_submodules(package)),
        *(f"sqlalchemy.dialects.{name}" for name in DIALECTS),
        "psycopg",
        "psycopg_binary",
        "pymysql",
    ],
    excludes=["tkinter", "setuptools", "pip", "alembic", "readline", "curses", "yaml", "pydoc_data"]
    + ["lxml.objectify", "lxml.html.diff", "lxml.html._difflib", "numpy.f2py", "sqlalchemy.orm"]
    + ["compression.zstd", "_zstd"]  # no table or saved file is packed that way
    + [f"numba.np.ufunc.{name}" for name in ("tbbpool", "omppool")]  # no kernel is `parallel`
    + [f"PySide6.Qt{name}" for name in ("Network", "Qml", "Quick", "Sql", "UiTools")]
    + ["PySide6.QtOpenGL", "PySide6.QtOpenGLWidgets"]  # see launch.py
    + [f"PIL.{name}" for name in ("_avif", "_webp", "_imagingcms", "_imagingtk", "ImageTk", "ImageQt")]
    + [f"pyqtgraph.{name}" for name in ("examples", "opengl", "jupyter")],
)

# Every other plugin of Qt's is left out. Nothing is drawn with OpenGL, and pictures are PNG or SVG.
PLUGINS = re.compile(
    r"/plugins/(platforms/(lib)?q(windows|xcb|wayland|offscreen)\."
    r"|platforminputcontexts/lib(compose|ibus)"  # typing accents and Chinese
    r"|platformthemes/libqxdgdesktopportal"  # the desktop's own file dialogs
    r"|printsupport/|iconengines/|imageformats/(lib)?qsvg"
    r"|wayland-decoration-client/libbradient|wayland-shell-integration/libxdg-shell)"
)
UNUSED = re.compile(
    r"Qt6(Qml|Quick|Pdf|VirtualKeyboard|Network|EglF|OpenGL|WlShell)|opengl32sw"
    r"|pyqtgraph/(colors/maps|icons/peegee)"
    r"|(Qt|PySide6)/translations/(?!qtbase_zh_CN)"
)
NEEDED_BY_PYTHON = re.compile(r"lib(python|sqlite3|ffi|bz2|lzma|ssl|crypto|uuid|z\.|expat)")


def wanted(entry):
    name = Path(entry[0]).as_posix()
    source = Path(entry[1]).as_posix()
    if "/plugins/" in name and name.startswith("PySide6/"):
        return bool(PLUGINS.search(name))
    if UNUSED.search(name) or UNUSED.search(source):
        return False
    return not belongs_to_the_system(Path(name).name, source)


def belongs_to_the_system(name, source):
    if sys.platform == "win32":
        # Under Wine, that folder holds stand-ins.
        return OF_WINDOWS.fullmatch(name) or Path(source).is_relative_to(os.environ["SYSTEMROOT"])
    # The graphics and font libraries must be the system's own: the .deb depends on them.
    return re.match(r"(/usr)?/lib(64|/\w+-linux-gnu)/", source) and not NEEDED_BY_PYTHON.match(name)


def as_python_has_it(entry):
    """A Python that brings its own copy of a system library needs that copy, which may be newer."""
    name, source, kind = entry
    own = Path(sys.base_prefix) / "lib" / name
    return (name, str(own), kind) if NEEDED_BY_PYTHON.match(name) and own.exists() else entry


binaries = map(as_python_has_it, filter(wanted, found.binaries))
code = PYZ(found.pure)
programs = [
    EXE(code, found.scripts, name=name, console=console, exclude_binaries=True, icon=icon)
    for name, console in (("psobp-desktop", False), ("psobp", True))
    for icon in [str(HERE.parent / "resources" / "icons" / "icon.ico") if sys.platform == "win32" else None]
]
COLLECT(*programs, binaries, filter(wanted, found.datas), name="psobp")
