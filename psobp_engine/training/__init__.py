"""From a cohort and settings to a validated model."""
