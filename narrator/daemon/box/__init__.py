"""The box: a machine with no screen that hosts games from power-on. docs/box.md describes it."""
