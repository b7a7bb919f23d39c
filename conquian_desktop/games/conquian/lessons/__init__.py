"""Learning Conquian."""
