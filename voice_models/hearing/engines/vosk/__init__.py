"""Vosk, in the language of whichever model it is given."""
