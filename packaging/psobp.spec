# One folder with two programs, which share their libraries. Run it through build.py.
import re
import secrets
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

import psobp_desktop

HERE = Path(SPECPATH)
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
    + [f"numba.np.ufunc.{name}" for name in ("tbbpool", "omppool")]  # no kernel is `parallel`
    + [f"PySide6.Qt{name}" for name in ("Network", "Qml", "Quick", "Sql", "UiTools")]
    + ["PySide6.QtOpenGL", "PySide6.QtOpenGLWidgets"]  # see launch.py
    + [f"PIL.{name}" for name in ("_avif", "_webp", "_imagingcms", "_imagingtk", "ImageTk", "ImageQt")]
    + [f"pyqtgraph.{name}" for name in ("examples", "opengl", "jupyter")],
)

UNUSED = re.compile(
    r"Qt6(Qml|Quick|Pdf|VirtualKeyboard|Network|EglF)|opengl32sw|libqpdf|qpdf\.dll"
    r"|plugins/(egldevice|generic|network|tls|platformthemes/libqgtk)"
    r"|platforms/libq(eglfs|linuxfb|minimal|vkkhr|vnc)|virtualkeyboard|pyqtgraph/(colors/maps|icons/peegee)"
    r"|imageformats/(lib)?q(gif|icns|jpeg|tga|tiff|wbmp|webp)"
    r"|Qt/translations/(?!qtbase_zh_CN)|PySide6/translations/(?!qtbase_zh_CN)"
)


def wanted(entry):
    name, source = entry[0].replace("\\", "/"), entry[1].replace("\\", "/")
    # On Linux the graphics and font libraries must be the system's own: the .deb depends on them.
    from_system = sys.platform == "linux" and re.match(r"(/usr)?/lib(64|/\w+-linux-gnu)/", source)
    for_python = re.match(r"lib(python|sqlite3|ffi|bz2|lzma|ssl|crypto|uuid|z\.|expat)", name)
    return not (UNUSED.search(name) or UNUSED.search(source) or (from_system and not for_python))


code = PYZ(found.pure)
programs = [
    EXE(code, found.scripts, name=name, console=console, exclude_binaries=True, icon=icon)
    for name, console in (("psobp-desktop", False), ("psobp", True))
    for icon in [str(HERE.parent / "resources" / "icons" / "icon.ico") if sys.platform == "win32" else None]
]
COLLECT(*programs, filter(wanted, found.binaries), filter(wanted, found.datas), name="psobp")
