import random

import pytest
from fuzzing import READERS, fuzz


@pytest.mark.parametrize("reader", READERS)
def test_mangled_input_gives_a_result_or_a_refusal(reader):
    crashes = fuzz(reader, 100, random.Random(0))
    assert crashes == []
