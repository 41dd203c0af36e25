"""Small random damage to texts, bytes, JSON and archives."""

import copy
import html
import io
import json
import re
import zipfile

# What readers of numbers and dates give a meaning to, or might trip over.
TEXT_PIECES = [
    *"0123456789.,-+/:eE \"'%\n\t年月日斤０．²①٣",
    "kg",
    "1e999",
    "nan",
    "inf",
    "Apr",
    "1960",
    "Undefined",
    "\0",
    "9" * 25,
]
ODD_JSON_VALUES = [None, True, -1, 0, 1e308, 10**30, "", "x", "{a.b}", [], [[]], [0], {}, {"a": 1}]

# Damage is kept small, since a wrecked input is refused by the first check and tests no other.
MOST_EDITS = 4
CHANCE_TO_OFFER_TRUNCATION = 0.2
CHANCE_TO_REPLACE_A_BRANCH = 0.05
CHANCE_TO_DELETE_A_MEMBER = 0.1
_MARKUP_VALUE = re.compile(r'(?<==")[^"]*|(?<=>)[^<>]+')


def mangled(data, rng, pieces):
    """Text or bytes with a few stretches replaced by one of the pieces."""
    for _ in range(rng.randint(1, MOST_EDITS)):
        start = rng.randrange(len(data) + 1)
        piece = rng.choice(pieces)
        longest_cut = len(data) if rng.random() < CHANCE_TO_OFFER_TRUNCATION else 0
        cut = rng.choice([0, 1, 1, 8, longest_cut])
        data = data[:start] + piece + data[start + cut :]
    return data


def mangled_bytes(data, rng):
    return mangled(data, rng, [b"", rng.randbytes(1), rng.randbytes(4)])


def mangled_json(value, rng):
    """A copy with one part replaced or removed."""
    has_members = isinstance(value, dict | list) and len(value) > 0
    if not has_members or rng.random() < CHANCE_TO_REPLACE_A_BRANCH:
        return rng.choice(ODD_JSON_VALUES)
    value = copy.copy(value)
    key = rng.choice(list(value)) if isinstance(value, dict) else rng.randrange(len(value))
    if rng.random() < CHANCE_TO_DELETE_A_MEMBER:
        del value[key]
    else:
        value[key] = mangled_json(value[key], rng)
    return value


def archive_with_a_mangled_member(data, rng):
    archive = zipfile.ZipFile(io.BytesIO(data))
    names = archive.namelist()
    # The first member describes the others, so it takes half of the damage.
    damaged_name = rng.choice([names[0], rng.choice(names)])
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as changed:
        for name in names:
            content = archive.read(name)
            if name == damaged_name:
                content = mangled_member(name, content, rng)
            changed.writestr(name, content)
    return stream.getvalue()


def mangled_member(name, content, rng):
    if name.endswith(".json"):
        return json.dumps(mangled_json(json.loads(content), rng))
    if name.endswith(".xml"):
        return mangled_markup(content.decode(), rng)
    return mangled_bytes(content, rng)


def mangled_markup(text, rng):
    """One attribute's value or one element's text is damaged, and the tags stay whole."""
    found = rng.choice(list(_MARKUP_VALUE.finditer(text)))
    value = html.escape(mangled(found[0], rng, TEXT_PIECES))
    return text[: found.start()] + value + text[found.end() :]
