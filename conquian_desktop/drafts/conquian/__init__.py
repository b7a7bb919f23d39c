"""Conquian on the table."""
