"""Add files, such as next year's, to the open table."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from psobp_desktop.document.document import Document
from psobp_desktop.document.table_files import with_files_added
from psobp_desktop.runtime.language import tr
from psobp_engine.runtime.messages import Message
from psobp_engine.storage.model_file import is_model_file
from psobp_engine.storage.project_file import is_project_file


def takes_dropped(document: Document, paths: Sequence[Path]) -> bool:
    """Whether to try adding these. A user's own file never joins the sample's invented people."""
    if document.roles.visits is None or document.table.invented:
        return False
    return not any(is_model_file(path) or is_project_file(path) for path in paths)


def add_files(
    document: Document, paths: Sequence[Path], refused: Callable[[Message], object]
) -> None:
    """One undoable step."""
    announcement = tr(
        "Added {files} to the table. Undo takes {n:it|them} out again.",
        files=[path.name for path in paths],
        n=len(paths),
    )
    document.rebuild_table(
        tr("Add files"),
        work=partial(with_files_added, paths),
        refused=refused,
        announcement=announcement,
    )
