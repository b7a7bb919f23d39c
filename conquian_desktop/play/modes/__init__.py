"""Every mode: a game, practice, a replay, a lesson, a daily deal and a puzzle."""
