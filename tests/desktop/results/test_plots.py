from psobp_desktop.shell.probes import accent_pixels


def test_both_plots_of_the_forecasts_are_drawn(trained):
    calibration, kaplan_meier, _importance = trained.step("results").plots
    assert accent_pixels(calibration) > 50
    assert accent_pixels(kaplan_meier) > 50
