"""Write the licences of a built app into a folder within it.

python packaging/licences.py APP/licences

Run it in the environment that the app was built from. It fails, and writes nothing, if the app
holds a native library whose notice is not known.
"""

import re
import sys
import sysconfig
from importlib.metadata import Distribution, PackagePath, distributions
from pathlib import Path

from native_libraries import libraries_in, notices_for

from psobp_desktop.runtime.resources import LUCIDE
from psobp_engine.runtime.resources import FONTS

KEPT = Path(__file__).parent / "licences"
_LICENCE_FILE = re.compile("licen[cs]e|copying|notice", re.IGNORECASE)
_CODE_SUFFIXES = (".py", ".pyc", ".pyi")


def main(folder: Path) -> None:
    libraries = {library: notices_for(library) for library in libraries_in(folder.parent)}
    needed = {name for names in libraries.values() for name in names}
    texts = _notices_of_every_app()
    for path in (KEPT / "libraries").iterdir():
        if path.stem in needed:
            texts[path.stem] = _read(path)
    _require_notices(libraries, set(texts))
    texts["LIBRARIES"] = _index(libraries)
    folder.mkdir()
    for name, text in texts.items():
        (folder / f"{name}.txt").write_text(text, "utf-8")


def _notices_of_every_app() -> dict[str, str]:
    texts = {path.stem: _read(path) for path in KEPT.glob("*.txt")}
    texts["wqy-microhei-LICENSE"] = _read(FONTS / "wqy-microhei-LICENSE.txt")
    texts["Lucide"] = _read(LUCIDE / "LICENSE.txt")
    texts["Python"] = _read(
        python_licence(Path(sys.base_prefix), Path(sysconfig.get_path("stdlib")))
    )
    for package in distributions():
        if package.name != "psobp":
            texts[package.name] = licence_of(package)
    return texts


def python_licence(prefix: Path, standard_library: Path) -> Path:
    """The licence of the Python that is installed in these folders."""
    places = [
        prefix / "LICENSE_PYTHON.txt",  # conda's on Windows, where LICENSE.txt may be another's
        standard_library / "LICENSE.txt",  # Linux
        prefix / "LICENSE.txt",  # python.org's on Windows
    ]
    for place in places:
        if place.is_file():
            return place
    sys.exit(f"Python's licence is in neither {prefix} nor {standard_library}.")


def licence_of(package: Distribution) -> str:
    """A heading, the licence that the package's metadata states, and the texts that it ships."""
    heading = f"{package.name} {package.version}"
    metadata = package.metadata.json
    stated = "\n".join(str(metadata.get(key, "")) for key in ("license_expression", "license"))
    texts = [_read(Path(file.locate())) for file in package.files or () if _is_licence(file)]
    return "\n\n".join([heading, stated, *texts])


def _is_licence(file: PackagePath) -> bool:
    """Whether it is named like one, or is in a folder that is."""
    is_code = file.suffix in _CODE_SUFFIXES
    return bool(_LICENCE_FILE.search(str(file))) and not is_code and Path(file.locate()).is_file()


def _require_notices(libraries: dict[str, tuple[str, ...]], available: set[str]) -> None:
    lacking = [path for path, names in libraries.items() if not names or set(names) - available]
    if lacking:
        problem = "No licence notice is known for these libraries:"
        remedy = "Leave them out of the app, or add them to packaging/native_libraries.py."
        sys.exit("\n".join([problem, *lacking, remedy]))


def _index(libraries: dict[str, tuple[str, ...]]) -> str:
    lines = []
    for library, names in libraries.items():
        files = ", ".join(f"{name}.txt" for name in names)
        lines.append(f"{library}: {files}\n")
    return "".join(lines)


def _read(path: Path) -> str:
    return path.read_text("utf-8", errors="replace")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
