"""The umpire: one more `Game`, written once, over any game's desk."""
