"""Pacing: what is said next, how long to wait, and what a command does."""
