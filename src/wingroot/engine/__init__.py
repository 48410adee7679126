"""What a game is: its protocol and definition, dice, odds, records and matches."""
