"""Whole games among computer players, with no clock and no voice: simulations and odds."""
