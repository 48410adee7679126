"""Trench Strafing: one to four aircraft attack a trench line."""
