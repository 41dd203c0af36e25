"""Copy the licence of each package in this environment into a folder."""

import re
import shutil
import sys
import sysconfig
from importlib.metadata import Distribution, distributions
from pathlib import Path

from psobp_desktop.runtime.resources import LUCIDE
from psobp_engine.runtime.resources import FONTS

_LICENCE_FILE = re.compile("licen[cs]e|copying|notice", re.IGNORECASE)


def main(folder: Path) -> None:
    shutil.copytree(Path(__file__).parent / "licences", folder)
    shutil.copy(FONTS / "wqy-microhei-LICENSE.txt", folder)
    shutil.copy(LUCIDE / "LICENSE.txt", folder / "Lucide.txt")
    for place in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for path in Path(place).glob("LICENSE.txt"):
            shutil.copy(path, folder / "Python.txt")
    for package in distributions():
        if package.name != "psobp":
            (folder / f"{package.name}.txt").write_text(_licence_of(package), "utf-8")


def _licence_of(package: Distribution) -> str:
    """A heading, the licence that the package's metadata states, and the texts that it ships."""
    heading = f"{package.name} {package.version}"
    metadata = package.metadata.json
    stated = "\n".join(str(metadata.get(key, "")) for key in ("license_expression", "license"))
    texts = []
    for file in package.files or ():
        is_code = file.suffix in (".py", ".pyc")
        if _LICENCE_FILE.match(file.name) and not is_code:
            texts.append(Path(file.locate()).read_text("utf-8", errors="replace"))
    return "\n\n".join([heading, stated, *texts])


if __name__ == "__main__":
    main(Path(sys.argv[1]))
