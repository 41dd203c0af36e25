import pytest


@pytest.fixture
def reduction(trained):
    """The Reduction step, once it has reduced the sample and measured the cost."""
    trained.set(epochs=5, folds=2)
    return trained.step("reduction")
