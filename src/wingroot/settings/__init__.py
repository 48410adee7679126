"""Rules files: loading and merging them, and showing them as a rulebook or a form."""
