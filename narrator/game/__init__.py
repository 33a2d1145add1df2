"""The rules. No I/O, clock, thread or global: an input gives a new state and events."""
