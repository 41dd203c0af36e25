"""What all of the window stands on: jobs, translation, preferences and resources."""
