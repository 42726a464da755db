"""The teacher's notebook: each call gives a page that needs no Python."""
