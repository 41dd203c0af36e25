"""Short ways to write a few people's visits."""

import numpy as np
from invent import table_of

from psobp_engine.cohort.building import build_cohort
from psobp_engine.cohort.visit_roles import OnsetRule
from psobp_engine.cohort.visits.proposal import propose_visit_roles

FIRST_AGE = 40


def visits_of(*courses, **more_columns):
    """Each course is a person's yearly systolic pressures, with None for a visit without one."""
    return table_of(
        id=[f"P{person}" for person, course in enumerate(courses) for _ in course],
        age=[FIRST_AGE + year for course in courses for year in range(len(course))],
        systolic=[pressure for course in courses for pressure in course],
        **more_columns,
    )


def cohort_of_visits(table, only=(), **rule):
    roles = propose_visit_roles(table)
    visits = roles.visits.but(rule=OnsetRule(**rule))
    return build_cohort(table, roles.but(visits=visits, only=only))


def ages_of(cohort):
    """For each included person: the exam age, the age last healthy, and the age found or None."""
    outcome = cohort.counted.outcome
    found = np.where(outcome.seen, outcome.end, None)
    return list(zip(outcome.start, outcome.last_healthy, found, strict=True))


def inputs_of(cohort, name):
    people = cohort.people
    return people.values[:, people.names.index(name)].tolist()
