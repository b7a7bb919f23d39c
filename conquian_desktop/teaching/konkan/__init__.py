"""Learning Konkan."""
