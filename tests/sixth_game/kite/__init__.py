"""Kite flying: the smallest whole game, and the example for adding one."""
