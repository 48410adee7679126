"""What follows from the rules: exact odds, paths and distances."""
