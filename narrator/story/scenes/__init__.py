"""What is said of each event. Each `tell` gives None for an event that is not among its own."""
