def test_a_split_shows_the_figures_of_each_level(trained):
    step = trained.step("results")
    step.split.choose("sex")
    trained.settle()
    levels = 2
    figures_a_level = 4 + 3  # all but the C index are given again for the shorter horizon
    assert len(step.figures.sheet) == levels * figures_a_level
