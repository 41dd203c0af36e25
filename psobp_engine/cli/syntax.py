"""The two small forms that options' values take: `NAME=VALUE` and `A,B,C`."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from psobp_engine.runtime.messages import Refusal

_COMMA = re.compile("[,，]")  # a Chinese keyboard types the second


class Assignment(NamedTuple):
    name: str
    value: str


def assignments(option: str, texts: Sequence[str]) -> list[Assignment]:
    """Split each `NAME=VALUE` given to a repeatable option at its first equals sign."""
    found = []
    for text in texts:
        if "=" not in text:
            raise Refusal(
                "no_equals", "{option} takes NAME=VALUE, not “{text}”.", option=option, text=text
            )
        name, value = text.split("=", 1)
        found.append(Assignment(name.strip(), value.strip()))
    return found


def comma_separated(text: str | None) -> list[str]:
    items = [item.strip() for item in _COMMA.split(text or "")]
    return [item for item in items if item]
