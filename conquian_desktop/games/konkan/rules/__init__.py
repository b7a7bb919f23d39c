"""Konkan, the 51-point rummy."""
