"""The course as a whole: its lessons, its map, and the learner's progress."""
