import numpy as np
from invent import cases_columns, cohort_of, table_of

from psobp_engine.settings.settings import Settings
from psobp_engine.validation.folds import outer_folds


def test_identical_rows_stay_in_one_fold():
    thrice = {name: np.repeat(values, 3) for name, values in cases_columns(30).items()}
    folds = outer_folds(cohort_of(table_of(thrice)).people, Settings())
    for folds_of_one_person in folds.reshape(30, 3):
        assert len(set(folds_of_one_person)) == 1
