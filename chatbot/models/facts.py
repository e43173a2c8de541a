"""Facts and notes, each with the message that it came from."""
