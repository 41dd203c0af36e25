"""A section of evidence as text. Its charts are left out."""

from psobp_engine.cli.output import print_table
from psobp_engine.reports.parts import Paragraph, Section, Tabulation


def print_section(section: Section, after_table: str = "") -> None:
    for part in section.parts:
        if isinstance(part, Paragraph):
            print(*part.sentences)
        elif isinstance(part, Tabulation):
            print(f"\n{part.title}")
            print_table([part.headings, *part.rows])
            print(f"{part.note}{after_table}")
