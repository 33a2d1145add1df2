"""A party, a practice night and the daily game."""
