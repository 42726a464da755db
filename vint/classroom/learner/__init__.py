"""A learner in a class: joining it, playing what was set, and handing in."""
