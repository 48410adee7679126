"""Print-and-play kits."""
