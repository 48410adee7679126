"""Hex flight, which the trench and bomber games share. All of it is House rules (X1 to X9)."""

from pathlib import Path

RULES = Path(__file__).with_name("rules.toml")
