"""What a player is told and shown."""
