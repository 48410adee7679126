"""Saved games, and the tables that they are played at."""
