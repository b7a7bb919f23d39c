"""Hints, the check of a move and the review, as the viewer gets them."""
