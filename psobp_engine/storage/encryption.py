"""Bytes under a password, in the age format (age-encryption.org/v1).

pyrage holds the GIL for the second or two that it takes to derive a key. Even on a worker thread
that would freeze the window, so it runs in a child process, and the bytes pass through pipes.
"""

import subprocess
import sys

from psobp_engine.runtime.messages import Refusal
from psobp_engine.storage import age_process
from psobp_engine.storage.age_process import Exit, Verb

AGE_MARK = b"age-encryption.org/v1\n"  # how every such file starts


def encrypt(data: bytes, password: str, name: str) -> bytes:
    """`name` is that of the file, for messages."""
    return _run_age(Verb.ENCRYPT, data, password, name)


def decrypt(data: bytes, password: str, name: str) -> bytes:
    """`name` is that of the file, for messages."""
    return _run_age(Verb.DECRYPT, data, password, name)


def _run_age(verb: Verb, data: bytes, password: str, name: str) -> bytes:
    heading = f"{verb}\n{password.encode(errors='replace').hex()}\n".encode()
    try:
        child = subprocess.run(_command(), input=heading + data, capture_output=True, check=False)
    except OSError as error:
        raise _cannot_run(name) from error
    if child.returncode == Exit.WRONG_PASSWORD:
        raise Refusal("wrong_password", "That is not the password of {file}.", file=name)
    if child.returncode == Exit.DAMAGED:
        raise damaged(name)
    if child.returncode != Exit.DONE:
        raise _cannot_run(name)
    return child.stdout


def _command() -> list[str]:
    if getattr(sys, "frozen", False):
        return [sys.executable, age_process.OPTION]
    # -P keeps files in the user's folder from being imported in the place of a library.
    return [sys.executable, "-P", age_process.__file__]


def damaged(name: str) -> Refusal:
    return Refusal(
        "damaged_protected_project",
        "{file} is damaged, so no password will open it. Use a backup copy.",
        file=name,
    )


def _cannot_run(name: str) -> Refusal:
    return Refusal(
        "cannot_use_password",
        "This computer is too busy or short of memory to use the password of {file}. Nothing was "
        "changed. Close other programs and try again.",
        file=name,
    )
