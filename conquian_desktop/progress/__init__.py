"""What a person comes back for: the ladder, the daily deals, puzzles and skill. Free of Qt."""
