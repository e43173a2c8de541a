"""Files that a user has attached to a room, kept as text."""
