"""The North Sea patrol, from the sheet "What a Handley Page!"."""
