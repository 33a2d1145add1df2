"""Text to sound in the room. `Voice` plays it live, and `Recording` writes it to a file."""
