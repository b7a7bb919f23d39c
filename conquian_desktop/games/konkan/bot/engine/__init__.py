"""How a seat finds its moves and judges them, as plain functions of numbers.

The game runs these as ordinary Python. `tools.train` compiles the very same functions with Numba,
so they keep to what that can compile: numbers, lists and named tuples, with no methods, strings,
dictionaries, generators or None.
"""
