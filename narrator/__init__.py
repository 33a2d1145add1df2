"""A moderator for Mafia that speaks aloud."""
