"""Computer players, given a seat's view and nothing else."""
