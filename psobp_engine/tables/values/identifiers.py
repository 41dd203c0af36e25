"""Identifiers and free text. The value of each is a key that equal texts share."""

import re

import numpy as np
from numpy.typing import NDArray

from psobp_engine.runtime.arrays import Flags, Floats
from psobp_engine.tables.cells import Texts, fold
from psobp_engine.tables.setup import ColumnSetup, Fault
from psobp_engine.tables.values.texts import Reading, read_each

_ROUNDED_BY_SPREADSHEET = re.compile(r"[0-9](?:[.,][0-9]+)?e\+?[0-9]{2}")  # 4.10523e+17

_KEYED_CHARACTERS = 200  # bounds the memory that one long note can take
_PLACE_WEIGHTS = np.random.default_rng(0).integers(2**64, size=_KEYED_CHARACTERS, dtype=np.uint64)
_SURPLUS_BITS = np.uint64(64 - 53)  # a key is kept in a float, which holds 53 bits exactly
_LOWER_CASE_BIT = np.uint32(ord("a") - ord("A"))
_PADDING = 0


def read_identifiers(texts: Texts, setup: ColumnSetup) -> Reading:
    """Keys that ignore letter case and spacing. An identifier that was rounded is damaged."""
    characters = _code_points(texts)
    if setup.missing_codes:
        unusual = np.arange(len(texts))
    else:
        unusual = np.flatnonzero(~_are_ascii_codes(characters))

    faults = np.zeros(len(texts), np.uint8)
    if len(unusual):
        faults[unusual] = read_each(texts[unusual], setup, _check_for_damage).faults
        folded = texts.copy()
        folded[unusual] = [_bare(text) for text in texts[unusual].tolist()]
        characters = _code_points(folded)

    keys = _hash(_lower_case(characters))
    keys[faults != Fault.NONE] = np.nan
    return Reading(keys, faults)


def _bare(text: str) -> str:
    """Folded, and without what keeps a spreadsheet from taking it for a number: '007, ="007"."""
    return fold(text).lstrip("'’‘`=").strip('"')


def _check_for_damage(text: str) -> Fault:
    return Fault.DAMAGED if _ROUNDED_BY_SPREADSHEET.fullmatch(text) else Fault.NONE


def _code_points(texts: Texts) -> NDArray[np.uint32]:
    """A row for each text and a column for each place in it, padded to one width."""
    longest = int(np.strings.str_len(texts).max(initial=1))
    width = min(longest, _KEYED_CHARACTERS)
    return texts.astype(f"U{width}").view(np.uint32).reshape(len(texts), width)


def _are_ascii_codes(characters: NDArray[np.uint32]) -> Flags:
    """Which texts are like "P0012". Most identifiers are, and they need no look in Python."""
    digits = _between(characters, "0", "9")
    letters = _between(characters | _LOWER_CASE_BIT, "a", "z")
    alphanumeric = (digits | letters | (characters == _PADDING)).all(axis=1)
    return np.asarray(alphanumeric & digits.any(axis=1))


def _between(characters: NDArray[np.uint32], first: str, last: str) -> Flags:
    return (characters >= ord(first)) & (characters <= ord(last))


def _lower_case(characters: NDArray[np.uint32]) -> NDArray[np.uint32]:
    capitals = _between(characters, "A", "Z")
    return np.where(capitals, characters | _LOWER_CASE_BIT, characters)


def _hash(characters: NDArray[np.uint32]) -> Floats:
    """Multiply-shift hashing: the top bits of a sum of the characters, with random weights.

    pandas' `hash_array` needs a Python object for each text, and takes three times as long.
    """
    weights = _PLACE_WEIGHTS[: characters.shape[1]]
    sums = characters.astype(np.uint64) @ weights  # modulo 2**64
    keys: Floats = (sums >> _SURPLUS_BITS).astype(np.float64)
    return keys
