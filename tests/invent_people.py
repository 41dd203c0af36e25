"""Tables in which people come on several rows, or share a household or a site."""

import numpy as np


def repeated_columns(people=150, rows_each=5, seed=0, share=1.0, decimals=0, noise=1.0):
    """Columns with a random onset age, and each row's true person. `share` of people repeat."""
    rng = np.random.default_rng(seed)
    counts = np.where(np.arange(people) < share * people, rows_each, 1)
    person = rng.permutation(np.repeat(np.arange(people), counts))

    def fixed(mean, spread):
        return rng.normal(mean, spread, people)[person]

    def measured(mean, spread, error):
        return fixed(mean, spread) + rng.normal(0, noise * error, len(person))

    columns = {
        "sex": rng.choice(["female", "male"], people)[person],
        "height": fixed(168, 9).round(1),
        "weight": measured(70, 11, 1).round(1),
        "systolic": measured(125, 14, 4).round(),
        "glucose": measured(5.5, 0.7, 0.15).round(1),
        "onset_age": fixed(52, 8).round(decimals),
    }
    return columns, person


def without(columns, *names):
    return {name: values for name, values in columns.items() if name not in names}
