"""The career: one crew and their aircraft, from flight to flight (K1 to K6)."""
