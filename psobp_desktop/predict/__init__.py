"""Step 5, and all that a clinician sees: one patient in, one answer out."""
