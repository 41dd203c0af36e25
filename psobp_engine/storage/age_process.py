"""The child process that runs pyrage for `encryption`.

Its input is a verb and the password in hexadecimal, a line each, and then the data. Its output is
the result. It touches no file, and no password shows in its command line.
"""

import sys
from enum import IntEnum, StrEnum

OPTION = "--run-age"  # starts it in the bundle, where there is no `python -m`


class Verb(StrEnum):
    ENCRYPT = "encrypt"
    DECRYPT = "decrypt"


class Exit(IntEnum):
    """Python itself ends with 1 or 2 when it fails."""

    DONE = 0
    WRONG_PASSWORD = 10
    DAMAGED = 11
    FAILED = 12


def main() -> Exit:
    try:
        return _transform()
    except Exception:  # the windowed bundle would show it in a box, and keep the parent waiting
        return Exit.FAILED


def _transform() -> Exit:
    from pyrage import DecryptError, passphrase  # late: the parent needs only the names above

    source = sys.stdin.buffer
    verb = Verb(source.readline().decode().strip())
    password = bytes.fromhex(source.readline().decode()).decode()
    transform = passphrase.encrypt if verb is Verb.ENCRYPT else passphrase.decrypt
    try:
        result = transform(source.read(), password)
    except DecryptError as error:
        # pyrage has one class of error, so only its words tell the causes apart.
        if str(error) == "Decryption failed":
            return Exit.WRONG_PASSWORD
        if str(error).startswith("Excessive work"):  # for this computer, as busy as it is now
            return Exit.FAILED
        return Exit.DAMAGED
    sys.stdout.buffer.write(result)
    sys.stdout.buffer.flush()
    return Exit.DONE


if __name__ == "__main__":
    sys.exit(main())
