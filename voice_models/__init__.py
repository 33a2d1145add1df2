"""Speech out, speech in, sound devices and model downloads. Knows nothing of Mafia."""
