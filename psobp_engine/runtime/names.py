"""Names that the system hands over as bytes that are not UTF-8, made into real text."""

import re

_SURROGATE = re.compile("[\ud800-\udfff]")  # how Python keeps a byte that it could not decode
_PATH_PART = re.compile("[^/]+")  # a folder and its file may be in different encodings


def readable(name: str) -> str:
    """The name as text that can be saved and shown. It no longer opens the file that it names."""
    if not _SURROGATE.search(name):
        return name
    return _PATH_PART.sub(lambda part: _decoded(part[0]), name)


def _decoded(name: str) -> str:
    """Such names mostly come out of archives that were made on a Chinese or Western Windows."""
    if not _SURROGATE.search(name):
        return name
    try:
        original = name.encode(errors="surrogateescape")
    except UnicodeEncodeError:  # half a character, which Windows allows in a name
        return _SURROGATE.sub("\N{REPLACEMENT CHARACTER}", name)
    try:
        return original.decode("gb2312")  # the wider GBK would take Müller for Chinese too
    except UnicodeDecodeError:
        return original.decode("cp1252", errors="replace")
