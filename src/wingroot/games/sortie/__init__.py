"""Flight cards and the airfield raid, from the sheet "Aircraft Movement"."""
