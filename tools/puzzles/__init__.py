"""Mines the puzzles in assets/puzzles from the computer's play."""
