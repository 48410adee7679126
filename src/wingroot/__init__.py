"""Air wargames from hobbyists' rule sheets, to play, umpire and playtest."""
