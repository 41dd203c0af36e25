"""Arrays in a zip archive, each as a .npy entry. Nothing is pickled."""

import io
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any
from zipfile import ZipFile

import numpy as np


@dataclass(frozen=True)
class ArchiveFolder:
    archive: ZipFile
    path: str

    def folder(self, name: str) -> ArchiveFolder:
        return ArchiveFolder(self.archive, f"{self.path}/{name}")

    def write(self, name: str, content: bytes | str) -> None:
        self.archive.writestr(f"{self.path}/{name}", content)

    def read(self, name: str) -> bytes:
        return self.archive.read(f"{self.path}/{name}")

    def write_arrays(self, arrays: Mapping[str, Any]) -> None:
        for name, array in arrays.items():
            with self.archive.open(f"{self.path}/{name}.npy", "w", force_zip64=True) as entry:
                np.save(entry, array, allow_pickle=False)

    def has_array(self, name: str) -> bool:
        return f"{self.path}/{name}.npy" in self.archive.NameToInfo

    def array(self, name: str) -> Any:
        """An array, or the plain number that was written."""
        array = np.load(io.BytesIO(self.read(f"{name}.npy")), allow_pickle=False)
        return array if array.ndim else array.item()
