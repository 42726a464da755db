"""The teacher's pages: the class code, the launch link, the projector, the key and the results."""
