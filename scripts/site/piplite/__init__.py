"""Stands in for JupyterLite's package installer, which is slow to load and has no index here."""
