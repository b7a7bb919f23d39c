"""The list of games, and one module for each that names its parts."""
