import itertools
import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from invent import CASES, cohort_of, simulated_follow_up, table_of

from psobp_engine.roughsets.analysis import analyse
from psobp_engine.roughsets.decision import column_decision, onset_decision
from psobp_engine.roughsets.discretise import discretise
from psobp_engine.roughsets.partitions import dependency, partition
from psobp_engine.roughsets.reduction import find_reducts
from psobp_engine.runtime.control import Control
from psobp_engine.runtime.messages import Refusal
from psobp_engine.settings.settings import Settings

TEXTBOOK = json.loads((CASES / "roughsets" / "textbook.json").read_text())
JOHNSON = json.loads((CASES / "roughsets" / "johnson.json").read_text())
SMALL = st.integers(2, 5).flatmap(
    lambda n: st.lists(
        st.lists(st.integers(0, 2), min_size=n + 1, max_size=n + 1), min_size=2, max_size=14
    )
)


def analysed(columns, **changes):
    table, settings = table_of(columns), Settings(**changes)
    return analyse(
        column_decision(table, table.names[-1], None, settings.bins), settings, Control()
    )


def stable_reduct(columns, seed=0):
    table, settings = table_of(columns), Settings(seed=seed)
    data = discretise(column_decision(table, table.names[-1], None, 4), settings, Control())
    return {data.table.attributes[at].name for at in find_reducts(data, settings, Control())[0]}


def by_column(names, rows):
    return dict(zip(names, zip(*rows, strict=True), strict=True))


@pytest.mark.parametrize("case", JOHNSON)
def test_exact_johnson_gives_rosettas_answer(case):
    analysis = analysed(by_column(case["columns"], case["rows"]), reducer="johnson")
    assert analysis.names(analysis.reduct) == case["johnson"]


@pytest.mark.parametrize("case", TEXTBOOK.values(), ids=TEXTBOOK)
def test_textbook_tables_give_their_reducts_core_and_positive_regions(case):
    columns = by_column(case["columns"], [row.split() for row in case["rows"]])
    exact, genetic = analysed(columns, reducer="johnson"), analysed(columns, reducer="genetic")
    assert exact.names(exact.reduct) == case["reducts"][0]
    assert sorted(map(genetic.names, genetic.reducts)) == sorted(case["reducts"])
    assert [verdict.name for verdict in exact.verdicts if verdict.core] == case["core"]
    data, names = exact.data, case["columns"][:-1]
    sizes = {
        name: dependency(partition(data.codes, [at]), data.table.decision)
        for at, name in enumerate(names)
    }
    found = {
        name: round(share * len(case["rows"]))
        for name, share in (sizes | {"all": exact.dependency}).items()
    }
    assert found == case["positive_region_size"]


@given(SMALL)
def test_reducts_agree_with_brute_force(rows):
    width = len(rows[0]) - 1
    decisions = [{other[-1] for other in rows if other[:-1] == row[:-1]} for row in rows]
    pairs = [
        (a, b)
        for (a, x), (b, y) in itertools.combinations(zip(rows, decisions, strict=True), 2)
        if x != y
    ]
    subsets = (set(s) for n in range(width + 1) for s in itertools.combinations(range(width), n))
    enough = [s for s in subsets if all(any(a[k] != b[k] for k in s) for a, b in pairs)]
    minimal = [s for s in enough if not any(other < s for other in enough)]
    columns = by_column([f"c{k}" for k in range(width + 1)], rows)
    assert set(analysed(columns, reducer="johnson").reduct) in enough
    assert set(analysed(columns, reducer="greedy", coverage=1).reduct) in enough
    genetic = analysed(columns, reducer="genetic")
    assert all(set(reduct) in minimal for reduct in genetic.reducts)
    assert {at for at, v in enumerate(genetic.verdicts) if v.core} == set.intersection(*minimal)


def test_approximate_johnson_stops_at_its_coverage():
    a = [0] * 50 + [1] * 50
    columns = {"a": a, "b": [0] * 99 + [1], "d": [*a[:99], 0]}
    assert analysed(columns, reducer="greedy").reduct == [0]
    assert analysed(columns, reducer="greedy", coverage=1).reduct == [0, 1]


@pytest.mark.parametrize("categorical", [False, True])
def test_stable_finds_exactly_the_real_attributes_in_noise(categorical):
    exact = 0
    for seed in range(10):
        rng = np.random.default_rng(seed)
        x = rng.integers(0, 3, (8, 1162)) if categorical else rng.normal(size=(8, 1162)).round(3)
        onset = 50 + 4 * x[1] - 3 * x[4] + 3 * (x[6] - 1) ** 2 + rng.normal(0, 6, 1162)
        columns = {f"x{k}": np.array(list("pqr"))[x[k]] if categorical else x[k] for k in range(8)}
        exact += stable_reduct({"line": range(1, 1163), **columns, "y": onset.round(1)}, seed) == {
            "x1",
            "x4",
            "x6",
        }
    assert exact >= 9


@pytest.mark.parametrize("nominal", [False, True])
def test_stable_finds_a_pair_that_matters_only_together(nominal):
    rng = np.random.default_rng(0)
    x = rng.normal(size=(7, 1162)).round(3)
    y = np.sign(x[2] * x[5]) + rng.normal(size=1162)
    assert stable_reduct(
        {f"x{k}": x[k] for k in range(7)}
        | {"y": np.where(y > 0, "hi", "lo") if nominal else y.round(3)}
    ) == {"x2", "x5"}


def test_a_censored_outcome_is_a_decision_and_the_exam_age_is_always_kept():
    people = cohort_of(table_of(simulated_follow_up(1500, 0)[0])).people
    analysis = analyse(onset_decision(people, 4), Settings(), Control())
    assert analysis.names(analysis.reduct) == ["a", "b", "age_at_exam"]
    assert [verdict.survival > 0.5 for verdict in analysis.verdicts] == [True, True, False, True]


@pytest.mark.parametrize("reducer", ["stable", "johnson", "greedy", "genetic"])
class TestEveryReducer:
    def columns(self, width=4):
        x = np.random.default_rng(1).integers(0, 2, (width, 90))
        return {f"x{k}": x[k] for k in range(width)} | {"d": x[-1]}

    def test_it_handles_more_than_64_attributes(self, reducer):
        assert analysed(self.columns(70), reducer=reducer).reduct == [69]

    def test_it_explains_constant_and_empty_columns(self, reducer):
        verdicts = analysed(
            {"same": [5.5] * 90, "empty": [""] * 90} | self.columns(), reducer=reducer
        ).verdicts
        assert [(v.kept, v.reason.code) for v in verdicts[:2]] == [
            (False, "one_value"),
            (False, "all_empty"),
        ]

    def test_one_decision_class_needs_no_attribute(self, reducer):
        analysis = analysed(self.columns() | {"d": [1] * 90}, reducer=reducer)
        assert (analysis.reduct, analysis.summary.code) == ([], "one_class")

    def test_it_obeys_what_is_forced(self, reducer):
        reduct = analysed(
            self.columns(), reducer=reducer, force_in=("x0",), force_out=("x3",)
        ).reduct
        assert 0 in reduct
        assert 3 not in reduct


def test_pure_noise_is_said_to_be_no_help():
    x = np.random.default_rng(0).normal(size=(6, 500)).round(3)
    assert analysed({f"x{k}": x[k] for k in range(6)}).summary.code == "none_help"


def test_pairwise_reducers_refuse_large_tables_and_name_the_way_out():
    x = np.random.default_rng(0).integers(0, 3, (31, 12_000))
    with pytest.raises(Refusal, match=r"limit is 10,000 .* “stable” or “greedy”"):
        analysed({f"x{k}": x[k] for k in range(31)}, reducer="johnson")


def test_rules_count_support_accuracy_and_coverage():
    rules = analysed({"a": list("xxxxyy"), "d": list("pppqqq")}, reducer="none").rules
    assert (rules.support.tolist(), rules.accuracy.tolist()) == ([4, 2], [0.75, 1])
    assert rules.coverage == pytest.approx([1, 2 / 3])
