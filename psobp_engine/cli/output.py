"""Results go to standard output; progress and notices go to standard error."""

import json
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from signal import SIGINT, signal
from typing import Any
from unicodedata import east_asian_width

from psobp_engine.runtime.control import Control, Progress, Stopped

_DOUBLE_WIDTHS = ("W", "F")  # Unicode's classes Wide and Fullwidth


def tell(messages: Iterable[object]) -> None:
    for message in messages:
        print(message, file=sys.stderr)


def print_json(content: Any) -> None:
    print(json.dumps(content, indent=2, ensure_ascii=False, allow_nan=False))


def print_table(rows: Sequence[Sequence[object]]) -> None:
    """Print rows in columns that line up in a terminal, Chinese text included."""
    texts = [[str(cell) for cell in row] for row in rows]
    widths = [max(map(_terminal_width, column)) for column in zip(*texts, strict=True)]
    for row in texts:
        cells = [_padded(text, width) for text, width in zip(row, widths, strict=True)]
        print("  ".join(cells).rstrip())


def _padded(text: str, width: int) -> str:
    return text + " " * (width - _terminal_width(text))


def _terminal_width(text: str) -> int:
    return sum(2 if east_asian_width(letter) in _DOUBLE_WIDTHS else 1 for letter in text)


@contextmanager
def progress() -> Iterator[Control]:
    """A control that prints each stage once. Ctrl-C stops the workers and saves nothing."""
    printed_stages: set[str] = set()

    def listen(now: Progress) -> None:
        stage = str(now.stage)
        if stage not in printed_stages:
            printed_stages.add(stage)
            tell([f"{now.fraction:4.0%}  {stage}"])

    control = Control(listen)
    previous_handler = signal(SIGINT, lambda *_: control.stop())
    try:
        yield control
        control.checkpoint()
    except Stopped:
        raise KeyboardInterrupt from None
    finally:
        signal(SIGINT, previous_handler)
