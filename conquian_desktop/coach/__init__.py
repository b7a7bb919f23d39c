"""Asking the computer for a move, a hint or a review. It is given views, never states."""
