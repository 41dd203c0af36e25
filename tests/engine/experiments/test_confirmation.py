import numpy as np
import pytest
from invent import cases_table, cohort_of

from psobp_engine.experiments.confirmation import confirm, reserve
from psobp_engine.runtime.control import Control
from psobp_engine.runtime.workers import start_workers
from psobp_engine.settings.settings import PRESETS
from psobp_engine.validation.significance import mean_over_people

SOUND = PRESETS["recommended"].but(epochs=10)
BLIND = SOUND.but(force_out=("weight", "drink"))


def confirmed(best, start):
    reservation = reserve(cohort_of(cases_table()), SOUND)
    with start_workers() as workers:
        return confirm(reservation, best, start, workers, Control())


@pytest.mark.parametrize(
    ("best", "start", "words"),
    [
        (SOUND, BLIND, "gain is more than chance"),
        (BLIND, SOUND, "keep your settings"),
        (SOUND.but(hidden=9), SOUND, "within chance"),
    ],
)
def test_the_best_settings_are_judged_beside_the_unchanged(best, start, words):
    assert words in str(confirmed(best, start).sentence)


def test_the_unchanged_figure_is_from_the_same_rows():
    assert confirmed(SOUND, BLIND).unchanged_error == confirmed(BLIND, BLIND).error.value


def test_repeating_a_persons_rows_does_not_narrow_the_interval():
    values = np.random.default_rng(0).normal(size=50)
    once = mean_over_people(values, np.arange(50))
    thrice = mean_over_people(np.tile(values, 3), np.tile(np.arange(50), 3))
    assert thrice.high == pytest.approx(once.high)
