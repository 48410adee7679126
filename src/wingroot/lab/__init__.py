"""Playtesting by simulation."""
