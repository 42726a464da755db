"""A class's results: finding hand-in lines in what a teacher brings, and showing them."""
