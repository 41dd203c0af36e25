from psobp_engine.settings.settings import PRESETS


def test_the_paper_preset_has_the_papers_parameters():
    paper = PRESETS["paper"]
    assert paper.particles == 30
    assert paper.iterations == 1500
    assert paper.epochs == 10_000
    assert paper.learning_rate == 0.15
