"""The default run's peer, as a whole process: XGBoost's Cox model, validated as ours is.

python tests/benchmarks/boosting.py TABLE.csv FORECASTS.csv one-hot|native

Four inner folds choose the rounds, for the model and again in each of five outer folds.
"""

import sys

import numpy as np
import pandas as pd
import xgboost

OPTIONS = {
    "objective": "survival:cox",
    "eta": 0.04,
    "max_depth": 3,
    "subsample": 0.7,
    "colsample_bytree": 0.7,
    "min_child_weight": 5,
}
MOST_ROUNDS = 2000
PATIENCE = 30
INNER_FOLDS = 4
OUTER_FOLDS = 5


def fit(inputs, label, most_rounds=MOST_ROUNDS):
    data = xgboost.DMatrix(inputs, label, enable_categorical=True)
    curve = xgboost.cv(
        OPTIONS, data, most_rounds, nfold=INNER_FOLDS, early_stopping_rounds=PATIENCE
    )
    return xgboost.train(OPTIONS, data, len(curve))


def main(table, forecasts, categories):
    frame = pd.read_csv(table)
    wait = frame.age_at_end - frame.age_at_exam
    label = np.where(frame.onset == 1, wait, -wait)
    inputs = frame.drop(columns=["age_at_end", "onset"])
    if categories == "one-hot":
        inputs = pd.get_dummies(inputs, dtype=np.float32)
    else:
        inputs = inputs.astype(dict.fromkeys(inputs.select_dtypes("str"), "category"))
    fit(inputs, label)
    fold = np.random.default_rng(0).permutation(len(frame)) % OUTER_FOLDS
    risk = np.empty(len(frame))
    for number in range(OUTER_FOLDS):
        held = fold == number
        model = fit(inputs[~held], label[~held])
        risk[held] = model.predict(xgboost.DMatrix(inputs[held], enable_categorical=True))
    pd.DataFrame({"fold": fold, "risk": risk}).to_csv(forecasts, index=False)


if __name__ == "__main__":
    main(*sys.argv[1:])
