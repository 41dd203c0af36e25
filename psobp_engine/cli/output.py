"""Results go to standard output; progress and notices go to standard error."""

import json
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from signal import SIGINT, signal
from typing import Any
from unicodedata import east_asian_width

from psobp_engine.runtime.control import Control, Progress, Stopped


def tell(messages: Iterable[object]) -> None:
    for message in messages:
        print(message, file=sys.stderr)


def print_json(content: Any) -> None:
    print(json.dumps(content, indent=2, ensure_ascii=False, allow_nan=False))


def print_table(rows: Sequence[Sequence[object]]) -> None:
    def width(text: str) -> int:
        return sum(2 if east_asian_width(letter) in "WF" else 1 for letter in text)

    texts = [[str(cell) for cell in row] for row in rows]
    widths = [max(map(width, column)) for column in zip(*texts, strict=True)]
    for row in texts:
        print(
            "  ".join(
                cell + " " * (room - width(cell)) for cell, room in zip(row, widths, strict=True)
            ).rstrip()
        )


@contextmanager
def progress() -> Iterator[Control]:
    """A control that prints each stage once. Ctrl-C stops the workers and saves nothing."""
    stages: set[str] = set()

    def listen(now: Progress) -> None:
        if (stage := str(now.stage)) not in stages:
            stages.add(stage)
            tell([f"{now.fraction:4.0%}  {stage}"])

    control = Control(listen)
    previous = signal(SIGINT, lambda *_: control.stop())
    try:
        yield control
        control.checkpoint()
    except Stopped:
        raise KeyboardInterrupt from None
    finally:
        signal(SIGINT, previous)
