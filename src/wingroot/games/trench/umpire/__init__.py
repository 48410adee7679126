"""The game at a real table."""
