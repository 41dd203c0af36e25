"""Copy the licence of each package in this environment into a folder."""

import re
import shutil
import sys
import sysconfig
from importlib.metadata import distributions
from pathlib import Path

from psobp_desktop.runtime.resources import FONTS


def main(folder: Path) -> None:
    shutil.copytree(Path(__file__).parent / "licences", folder)
    shutil.copy(FONTS / "wqy-microhei-LICENSE.txt", folder)
    for place in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for path in Path(place).glob("LICENSE.txt"):
            shutil.copy(path, folder / "Python.txt")
    for package in distributions():
        stated = "\n".join(
            str(package.metadata.json.get(key, "")) for key in ("license_expression", "license")
        )
        files = [
            f for f in package.files or () if re.match("licen[cs]e|copying|notice", f.name, re.I)
        ]
        texts = [
            Path(each.locate()).read_text("utf-8", "replace")
            for each in files
            if each.suffix not in (".py", ".pyc")
        ]
        if package.name != "psobp":
            content = "\n\n".join([f"{package.name} {package.version}", stated, *texts])
            (folder / f"{package.name}.txt").write_text(content, "utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
