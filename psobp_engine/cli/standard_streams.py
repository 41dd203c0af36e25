"""Standard output and error that never interrupt a command, whatever becomes of their reader."""

import errno
import io
import os
import sys
from contextlib import suppress
from typing import Any, TextIO


class StandardStream:
    """Keeps its first failure and drops all text after it, so the command still saves its files."""

    def __init__(self, stream: TextIO | None) -> None:
        """Python gives None for a stream that was closed before it started."""
        self._was_closed = stream is None
        # The stand-in also takes the free descriptor, which a saved file would otherwise get.
        self._stream = stream or os.fdopen(os.open(os.devnull, os.O_WRONLY), "w")
        self._failure: OSError | None = None
        if isinstance(self._stream, io.TextIOWrapper):
            # A Windows pipe would otherwise get the legacy code page.
            self._stream.reconfigure(encoding="utf-8", errors="backslashreplace")

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    @property
    def loss(self) -> OSError | None:
        """Why text was lost. A reader that has had enough, as `head` does, has lost nothing."""
        if self._failure is None or _is_broken_pipe(self._failure):
            return None
        return self._failure

    def write(self, text: str) -> int:
        if self._was_closed:
            self._failure = OSError(errno.EBADF, os.strerror(errno.EBADF))
        if self._failure is None:
            try:
                self._stream.write(text)
            except OSError as error:
                self._give_up(error)
        return len(text)

    def flush(self) -> None:
        if self._failure is None:
            try:
                self._stream.flush()
            except OSError as error:
                self._give_up(error)

    def _give_up(self, error: OSError) -> None:
        """Python flushes the stream as it leaves, which would fail again and change the status."""
        self._failure = error
        with suppress(OSError):
            nowhere = os.open(os.devnull, os.O_WRONLY)
            os.dup2(nowhere, self._stream.fileno())
            os.close(nowhere)


def _is_broken_pipe(error: OSError) -> bool:
    as_windows_says_it = sys.platform == "win32" and error.errno == errno.EINVAL
    return isinstance(error, BrokenPipeError) or as_windows_says_it
