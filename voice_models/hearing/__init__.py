"""Speech in: a cheap spotter proposes the wake word, and a judge decides what was said."""
