"""Drawing a deck's cards."""
