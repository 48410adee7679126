"""The First World War types of the dogfight sheet, which the trench game flies too."""

from pathlib import Path

RULES = Path(__file__).with_name("rules.toml")
