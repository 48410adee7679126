"""Users' own aircraft, from spreadsheets."""
