"""Checking the reasons that Konkan's hints give."""
