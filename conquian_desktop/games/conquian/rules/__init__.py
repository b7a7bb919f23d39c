"""Conquian, classic and Mexican."""
