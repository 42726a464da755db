"""Measurements, run by ``make bench``, or one at a time by ``python -m benchmarks.<name>``."""
