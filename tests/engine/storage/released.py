"""Files that released versions saved. They never change: add a folder for each new version."""

from pathlib import Path

FORMATS = Path(__file__).parents[2] / "formats"
VERSION_1 = FORMATS / "v1"  # from release 0.1.0
VERSION_2 = FORMATS / "v2"
