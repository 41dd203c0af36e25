"""What the engine tells people. A message keeps its values apart, so a window can translate it."""

import re
from collections.abc import Callable, Sequence
from string import Formatter
from typing import Any

from psobp_engine.runtime.names import readable

_MAX_LISTED = 8  # a longer list ends in "…", so that a message stays readable
# Templates also come from saved files, and a format such as {x:9999999999} would exhaust memory.
_MAX_FORMAT_LENGTH = 40
_HUGE_WIDTH = "[0-9]{3}"


class Message:
    """A code, an English template and its values. `{n:row|rows}` picks a word by number."""

    def __init__(self, code: str, template: str, /, **values: Any) -> None:
        self.code = code
        self.template = template
        self.values = {name: _with_readable_names(value) for name, value in values.items()}

    def render(self, translate: Callable[[str], str] = str) -> str:
        """The text, with this template and those of messages among its values translated."""
        return _Renderer(translate).format(translate(self.template), **self.values)

    def to_json(self) -> dict[str, Any]:
        return {"code": self.code, "template": self.template, "values": self.values}

    @staticmethod
    def from_json(content: dict[str, Any]) -> Message | dict[str, Any]:
        """For `json.loads`, as its `object_hook`."""
        if content.keys() != {"code", "template", "values"}:
            return content
        message = Message(content["code"], content["template"], **content["values"])
        message.render()  # a broken template fails now, while the file is being opened
        return message

    def __str__(self) -> str:
        return self.render()

    def __repr__(self) -> str:
        return f"Message({self.code!r}, {self.render()!r})"


def _with_readable_names(value: Any) -> Any:
    """Messages name files, and are saved in projects."""
    if isinstance(value, str):
        return readable(value)
    if isinstance(value, list):
        return [_with_readable_names(item) for item in value]
    if type(value) is tuple:
        return tuple(_with_readable_names(item) for item in value)
    return value


class Refusal(Exception):
    """Bad input. The message names the cause, and nothing has been changed."""

    def __init__(self, code: str, template: str, /, **values: Any) -> None:
        self.message = Message(code, template, **values)
        super().__init__(str(self.message))


class _Renderer(Formatter):
    """`str.format`, extended to plurals, lists and messages within messages."""

    def __init__(self, translate: Callable[[str], str]) -> None:
        self._translate = translate

    def get_field(self, field_name: str, args: Any, kwargs: Any) -> tuple[Any, str]:
        return kwargs[field_name], field_name  # a saved template may not reach for attributes

    def format_field(self, value: Any, format_spec: str) -> str:
        if len(format_spec) > _MAX_FORMAT_LENGTH or re.search(_HUGE_WIDTH, format_spec):
            raise ValueError("an absurd width")
        if "|" in format_spec:
            singular, plural = format_spec.split("|")
            return singular if value == 1 else plural
        if isinstance(value, Message):
            return value.render(self._translate)
        if isinstance(value, list | tuple):
            return self._format_list(value, format_spec)
        return format(value, format_spec)

    def _format_list(self, items: Sequence[Any], format_spec: str) -> str:
        shown = [self.format_field(item, format_spec) for item in items[:_MAX_LISTED]]
        if len(items) > _MAX_LISTED:
            shown.append("…")
        separator = self._translate(", ")
        return separator.join(shown)
