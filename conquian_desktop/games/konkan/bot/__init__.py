"""Konkan's computer players."""
