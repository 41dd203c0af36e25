"""What a report may repeat of a cohort's story, which quotes cells and row numbers."""

from collections.abc import Sequence
from typing import Any

from psobp_engine.runtime.messages import Message

_ACCOUNT = "account"
_QUOTING_A_CELL = {"text_for_age", "impossible_age"}
_SAFE_NOTICES = {"leak_used"}  # it names only a column


def counts_in(story: Sequence[Message]) -> list[Message]:
    """The sentences that count people, and the notices that are known to quote no cell."""
    codes = [message.code for message in story]
    totals = codes.index(_ACCOUNT) + 1 if _ACCOUNT in codes else -1
    notices = [message for message in story if message.code in _SAFE_NOTICES]
    return [*story[: totals + 1], *notices]


def without_cells(message: Message) -> Message:
    """The same message, with each reason that quotes a cell reworded, at any depth."""
    if message.code in _QUOTING_A_CELL:
        column = message.values["column"]
        return Message("unusable_value", "an unusable value in {column}", column=column)
    values = {name: _value_without_cells(value) for name, value in message.values.items()}
    return Message(message.code, message.template, **values)


def _value_without_cells(value: Any) -> Any:
    if isinstance(value, Message):
        return without_cells(value)
    if isinstance(value, list | tuple):
        return [_value_without_cells(item) for item in value]
    return value
