"""Konkan on the table."""
