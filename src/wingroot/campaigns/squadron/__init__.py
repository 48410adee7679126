"""The squadron: a tour of missions that joins the dogfight and the trenches."""
