"""Plays the program as a person would, for the tests, the monkey and the benchmark."""
