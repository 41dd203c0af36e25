"""Small visit exports for tests, and what a combined table says."""

from dataclasses import replace

from invent import read_text

from psobp_engine.tables.combining.combine import combine


def export(text, name="visits.csv", **options):
    """A table from lines that are parted by "|"."""
    return replace(read_text(text.replace("|", "\n") + "\n", header_row=1, **options), name=name)


def combined(*texts):
    """The tables, named a.csv, b.csv and so on, combined."""
    names = (f"{letter}.csv" for letter in "abcdef")
    return combine([export(text, name) for text, name in zip(texts, names, strict=False)])


def texts(table, name):
    return table[name].cells.tolist()


def note(table, code):
    """The values of the table's only note of this sort."""
    [found] = [each for each in table.notes if each.code == code]
    return found.values
