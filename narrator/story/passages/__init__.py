"""The passage that is said for each event. Each `tell` gives None for another's event."""
