"""Each kind of saved file: its schemas, oldest first, and the migrations between them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from psobp_engine.runtime.messages import Refusal
from psobp_engine.storage import migrations
from psobp_engine.storage.migrations import Json
from psobp_engine.storage.schemas import version_1, version_2


@dataclass(frozen=True)
class FileFormat:
    schemas: tuple[type[version_1.Stored], ...]  # of version 1, 2...
    migrations: tuple[Callable[[Json], Json], ...]  # to version 2, 3...

    @property
    def version(self) -> int:
        """The one that is written."""
        return len(self.schemas)

    def refuse_newer(self, content: Any, file: str, code: str) -> None:
        stated = content.get("version") if isinstance(content, dict) else None
        if isinstance(stated, int) and stated > self.version:
            raise Refusal(
                code, "{file} comes from a newer PSO-BP Desktop. Upgrade to open it.", file=file
            )

    def read(self, content: Any) -> Json:
        """Content of any version, checked by that version's schema and brought up to date."""
        stated = content.get("version") if isinstance(content, dict) else None
        if not isinstance(stated, int) or not 1 <= stated <= self.version:
            raise ValueError("no such version")
        current = self.schemas[stated - 1].model_validate(content).model_dump(mode="json")
        for migrate in self.migrations[stated - 1 :]:
            current = migrate(current)
        return current

    def checked(self, content: Json) -> Json:
        """Content about to be written. A field that the schema lacks would make it unreadable."""
        self.schemas[-1].model_validate(content)
        return content


MODEL_FORMAT = FileFormat(
    schemas=(version_1.ModelFileV1, version_2.ModelFileV2),
    migrations=(migrations.model_to_version_2,),
)
PROJECT_FORMAT = FileFormat(
    schemas=(version_1.ManifestV1, version_2.ManifestV2),
    migrations=(migrations.columns_to_version_2,),
)
SETUP_FORMAT = FileFormat(
    schemas=(version_1.SetupFileV1, version_2.SetupFileV2),
    migrations=(migrations.columns_to_version_2,),
)
