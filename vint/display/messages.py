"""The words of still pictures."""

STILL_PICTURE = "A still picture. To bring it to life: Run > Run All Cells."
BAR = "{label}: {value:,} of {goal:,}"

# The card table

FACE_DOWN = "{cards} face down"
TRICK = "Trick: {plays}."
WINNER = "Winner: {player}."
PASSES = "{count} passes"
AUCTION = "Auction: {calls}."

# Plots

NOT_A_NUMBER = "A bar needs a number, and {name} has {given}."
NOT_FIGURES = "{given} has no names for its bars. Give a dictionary, such as {{'Aces': 4}}."
