"""Conquian's computer players."""
