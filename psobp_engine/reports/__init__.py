"""What results and reports say, without Qt. The window, Word and PDF all draw from it."""
