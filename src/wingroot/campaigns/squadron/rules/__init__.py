"""The rules of a tour, as pure functions."""
