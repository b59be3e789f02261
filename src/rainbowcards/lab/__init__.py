"""Simulation, statistics and reports. Simulating needs no extra; reports need `lab`, and a cluster `cluster`."""

DEFAULT_MAX_MOVES = 20_000
