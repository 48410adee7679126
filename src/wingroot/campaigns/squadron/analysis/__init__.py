"""What an offer or a team is worth, and what it risks. Only `odds` is exact."""
