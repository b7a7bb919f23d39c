"""Conquian and Konkan against the computer."""

__version__ = "0.3.0"
