"""A cohort of visits as a table with a row for each person, which any tool can read."""

import numpy as np

from psobp_engine.cohort.cohort import Cohort
from psobp_engine.tables.cells import Cells
from psobp_engine.tables.export import Sheet, as_understood
from psobp_engine.tables.meaning import HISTORY, Meaning
from psobp_engine.tables.setup import Kind
from psobp_engine.tables.sources.layout import distinct_names

_OWN_COLUMNS = ("person", "age_at_exam", "age_last_healthy", "age_onset_found")
_AGE_PLACES = 4  # under a day


def cohort_sheet(cohort: Cohort) -> Sheet:
    """In order of identifier. The attributes are those of each person's first visit in it."""
    people = cohort.counted
    identifiers = cohort.table[cohort.roles.person or ""].cells.take(people.rows)
    order = np.argsort(identifiers.texts[identifiers.codes], kind="stable")
    people = people.take(order)
    outcome = people.outcome
    ages = (outcome.start, outcome.last_healthy, np.where(outcome.seen, outcome.end, np.nan))
    measured = [
        cohort.table[setup.name].take(people.rows)
        for setup in people.attributes
        if setup.meaning not in (Meaning.EXAM_AGE, *HISTORY)
    ]
    return Sheet(
        distinct_names([*_OWN_COLUMNS, *(column.name for column in measured)]),
        [
            identifiers.take(order),
            *(Cells.of_numbers(each.round(_AGE_PLACES)) for each in ages),
            *map(as_understood, measured),
        ],
        [False, *(True for _ in ages), *(column.kind == Kind.NUMBER for column in measured)],
    )
