"""What `train --validate-by` prints."""

from typing import Any

from psobp_engine.cli.assessment import validation_json
from psobp_engine.cli.sections import print_section
from psobp_engine.reports.transfer import transfer_section
from psobp_engine.results.transfer import JudgedGroup, Transfer


def print_transfer(transfer: Transfer) -> None:
    section = transfer_section(transfer)
    print(f"\n{section.title}")
    print_section(section)


def transfer_json(transfer: Transfer) -> dict[str, Any]:
    """The figures at its top are of the later people, or of the sites pooled."""
    return {
        "kind": "time" if transfer.is_by_time else "site",
        "account": [str(sentence) for sentence in transfer.account],
        **_group_json(transfer.everyone),
        "sites": [_group_json(site) for site in transfer.sites],
    }


def _group_json(group: JudgedGroup) -> dict[str, Any]:
    return {
        "name": str(group.name),
        "people": group.people,
        "onsets": group.onsets,
        "validation": validation_json(group.validation) if group.validation else None,
    }
