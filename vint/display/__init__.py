"""Showing things in a notebook: the table's widget, shared controls, still pictures and plots."""
