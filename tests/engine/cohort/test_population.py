import numpy as np
from invent import cohort_of, table_of


def test_the_stated_ages_end_where_the_answers_do():
    """Three people in a hundred are far older than the rest, too few to say anything of."""
    rng = np.random.default_rng(0)
    age = np.append(rng.uniform(30, 60, 194), rng.uniform(75, 80, 6)).round(1)
    table = table_of(
        weight=rng.normal(70, 9, 200).round(1),
        age_at_exam=age,
        age_at_end=(age + rng.uniform(1, 4, 200)).round(1),
        onset=rng.integers(2, size=200),
    )
    people = cohort_of(table).people
    population = people.study.population(people.outcome)
    assert 60 <= population.oldest <= population.last_age < 75
