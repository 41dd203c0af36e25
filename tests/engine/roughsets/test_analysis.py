import numpy as np
import pytest
from engine.roughsets.examples import analysed, by_column, numbered, read_cases
from invent import cohort_of, simulated_follow_up, table_of

from psobp_engine.roughsets.analysis import analyse, with_every_measure
from psobp_engine.roughsets.decision import onset_decision
from psobp_engine.roughsets.partitions import dependency, partition
from psobp_engine.runtime.control import Control
from psobp_engine.settings.settings import Settings

TEXTBOOK = read_cases("textbook.json")


@pytest.mark.parametrize("case", TEXTBOOK.values(), ids=TEXTBOOK)
class TestTextbookTables:
    def analysis(self, case, reducer):
        rows = [row.split() for row in case["rows"]]
        return analysed(by_column(case["columns"], rows), reducer=reducer)

    def test_johnson_finds_the_first_reduct(self, case):
        analysis = self.analysis(case, "johnson")
        assert analysis.names(analysis.reduct) == case["reducts"][0]

    def test_the_genetic_reducer_finds_every_reduct(self, case):
        analysis = self.analysis(case, "genetic")
        found = [analysis.names(reduct) for reduct in analysis.reducts]
        assert sorted(found) == sorted(case["reducts"])

    def test_the_core_is_the_books(self, case):
        verdicts = self.analysis(case, "johnson").verdicts
        assert [verdict.name for verdict in verdicts if verdict.core] == case["core"]

    def test_the_positive_regions_are_the_books(self, case):
        analysis = self.analysis(case, "johnson")
        data = analysis.data
        shares = {"all": analysis.dependency}
        for at, attribute in enumerate(data.table.attributes):
            shares[attribute.name] = dependency(partition(data.codes, [at]), data.table.decision)
        sizes = {name: round(share * len(case["rows"])) for name, share in shares.items()}
        assert sizes == case["positive_region_size"]


def test_a_censored_outcome_is_a_decision_and_the_exam_age_is_always_kept():
    columns, _ = simulated_follow_up(rows=1500, seed=0)
    people = cohort_of(table_of(columns)).people
    analysis = analyse(onset_decision(people, 4), Settings(), Control())
    analysis = with_every_measure(analysis, Settings(), Control())
    mostly_kept = [verdict.name for verdict in analysis.verdicts if verdict.survival > 0.5]
    assert len(analysis.verdicts) == 4
    assert analysis.names(analysis.reduct) == ["a", "b", "age_at_exam"]
    assert mostly_kept == ["a", "b", "age_at_exam"]


def test_pure_noise_is_said_to_be_no_help():
    noise = np.random.default_rng(0).normal(size=(6, 500)).round(3)
    assert analysed(numbered(noise)).summary.code == "none_help"


def test_attributes_that_are_always_kept_are_not_called_useless():
    columns, _ = simulated_follow_up(rows=400, seed=0)
    people = cohort_of(table_of(columns)).people
    analysis = analyse(onset_decision(people, 4), Settings(force_out=("a", "b")), Control())
    assert str(analysis.summary) == "No other attribute adds to the 1 that is always kept."
