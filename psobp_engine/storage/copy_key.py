"""Encryption for the copy of unsaved work, which is written again after every edit.

Deriving a key from a password takes a second and hundreds of megabytes, so that is done once, to
encrypt a new age identity. A copy is a line that marks it, a line with that encrypted identity in
hexadecimal, and then an age file addressed to the identity.
"""

from functools import cached_property

from psobp_engine.storage.encryption import damaged, decrypt, encrypt

COPY_MARK = b"psobp-protected-copy/v1\n"


class CopyKey:
    def __init__(self, password: str) -> None:
        from pyrage import x25519  # late: most projects have no password

        self._password = password
        self._identity = x25519.Identity.generate()

    def encrypt(self, data: bytes) -> bytes:
        """Only the first call is slow."""
        import pyrage

        encrypted: bytes = pyrage.encrypt(data, [self._identity.to_public()])
        return self._heading + encrypted

    @cached_property
    def _heading(self) -> bytes:
        identity = encrypt(str(self._identity).encode(), self._password, name="")
        return COPY_MARK + identity.hex().encode() + b"\n"


def decrypt_copy(data: bytes, password: str, name: str) -> bytes:
    """`name` is that of the file, for messages."""
    import pyrage

    try:
        _, key_line, encrypted = data.split(b"\n", maxsplit=2)
        secret = decrypt(bytes.fromhex(key_line.decode()), password, name)
        identity = pyrage.x25519.Identity.from_str(secret.decode())
        plain: bytes = pyrage.decrypt(encrypted, [identity])
    except (ValueError, OSError, pyrage.DecryptError, pyrage.IdentityError) as error:
        raise damaged(name) from error
    return plain
