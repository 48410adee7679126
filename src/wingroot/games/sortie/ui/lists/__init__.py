"""Lists of real aircraft, for flight cards."""
