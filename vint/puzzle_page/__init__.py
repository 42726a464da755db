"""The practice page: choosing a puzzle, answering it, and the learner's rating."""
