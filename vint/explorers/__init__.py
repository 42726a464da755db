"""Explorers: a few controls, figures from the engine, and a plot."""
