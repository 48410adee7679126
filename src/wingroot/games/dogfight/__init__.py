"""The dogfight, from the sheet "Simple World War One Aerial Rules"."""
