"""Card play from one seat's view, at three levels."""
