"""Errors, names, files and English: what every other folder may use."""
