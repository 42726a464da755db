"""Studies, exercises, review, class sets and results."""
