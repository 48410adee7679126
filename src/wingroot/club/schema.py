"""The tables of the club's SQLite file."""

