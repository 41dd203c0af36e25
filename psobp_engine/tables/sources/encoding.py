"""The encoding of text that does not declare its own."""

import string

ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gb18030", "cp1252")
# Gives each byte as the character of the same number, to carry text until its encoding is known.
BYTE_FOR_BYTE = "ISO-8859-1"

# chardet rules out GBK where characters start with fewer than four different bytes, as when
# 男 and 女 are a table's only Chinese. These four make up the number. Their bytes are valid in
# UTF-8 and cp1252 too, and they are rare, so that Western words still outweigh them.
_CHINESE_FIRST = "茅钮剩伟".encode("gb18030")
_PLAIN_BYTES = string.printable.encode()


def detect_encoding(data: bytes) -> str | None:
    """All of the bytes count, since the first Chinese word may come far down a file."""
    if data.isascii() and not data.translate(None, delete=_PLAIN_BYTES):
        return "utf-8"  # as chardet would say, which takes longer to load than a table to read
    import chardet

    could_be_gbk = b"\0" not in data  # UTF-16 is full of zero bytes
    evidence = data.replace(b"\n", _CHINESE_FIRST + b"\n", 1) if could_be_gbk else data
    guess = chardet.detect(
        evidence, max_bytes=len(evidence), include_encodings=ENCODINGS, compat_names=False
    )
    return guess["encoding"]


def encoding_of_carried(texts: list[str]) -> str | None:
    """The true encoding of texts that were read as `BYTE_FOR_BYTE`. None if all are ASCII."""
    lines = [f"{text}\n" for text in texts if not text.isascii()]
    if not lines:
        return None
    return detect_encoding("".join(lines).encode(BYTE_FOR_BYTE))
