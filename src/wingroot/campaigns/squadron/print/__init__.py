"""The tour's printed kit."""
