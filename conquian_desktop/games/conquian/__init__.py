"""All of Conquian: its rules, its table, its computer players and its lessons."""
