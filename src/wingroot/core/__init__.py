"""What every game stands on. Imports nothing else in Wingroot."""
