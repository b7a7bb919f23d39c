"""Konkan's rounds, compiled with Numba if it is installed. That makes them about 15 times faster.

Compiling takes a few minutes, once for each change to the engine.
"""

import hashlib
import inspect
import os
import pkgutil
import tempfile
from collections.abc import Callable
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from math import exp
from pathlib import Path

import numpy as np

from conquian_desktop.games.konkan.bot import engine
from conquian_desktop.games.konkan.bot.engine import judge
from tools.train import konkan_examples, konkan_rounds

_WORTH_COMPILING = 1000  # rounds


def _add_layer(outputs, weights, first, inputs) -> None:
    for row in range(len(inputs)):
        if inputs[row] != 0:
            value, line = np.float32(inputs[row]), weights[first + row]
            for column in range(len(outputs)):
                outputs[column] += value * line[column]


def _rectify(outputs) -> None:
    for column in range(len(outputs)):
        outputs[column] = max(outputs[column], np.float32(0))


def _answers(network, common, rows):
    """`judge.answers` in loops, which skip the many inputs that are 0."""
    start = network[1].copy()
    found = []
    _add_layer(start, network[0], 0, common)
    for row in rows:
        first, second, scores = start.copy(), network[3].copy(), network[5].copy()
        _add_layer(first, network[0], len(common), row)
        _rectify(first)
        _add_layer(second, network[2], 0, first)
        _rectify(second)
        _add_layer(scores, network[4], 0, second)
        most = scores.max()
        odds = [1.0 * exp(score - most) for score in scores]
        total = sum(odds)
        found.append([each / total for each in odds])
    return found


def _teach_bits(numba) -> None:
    """Give Numba the two methods of `int` that the engine uses."""
    from numba.extending import intrinsic, overload_method

    @intrinsic
    def ones(_, number):
        return numba.int64(numba.int64), lambda context, code, signature, args: code.ctpop(args[0])

    @intrinsic
    def leading_zeros(_, number):
        def write(context, code, signature, args):
            return code.ctlz(args[0], context.get_constant(numba.boolean, False))

        return numba.int64(numba.int64), write

    overload_method(numba.types.Integer, "bit_count")(lambda n: lambda n: ones(n))
    overload_method(numba.types.Integer, "bit_length")(lambda n: lambda n: 64 - leading_zeros(n))


def _compiled() -> Callable:
    names = (f"{engine.__name__}.{each.name}" for each in pkgutil.iter_modules(engine.__path__))
    modules = [*map(import_module, names), konkan_examples, konkan_rounds]
    # Numba would notice a change only in the file of the function that it is given.
    source = "".join(map(inspect.getsource, modules)) + Path(__file__).read_text("utf-8")
    folder = f"konkan-{hashlib.sha256(source.encode()).hexdigest()[:12]}"
    os.environ.setdefault("NUMBA_CACHE_DIR", str(Path(tempfile.gettempdir(), folder)))
    import numba
    from numba.extending import overload, register_jitable
    from numba.np.unsafe.ndarray import to_fixed_tuple

    _teach_bits(numba)
    own_way = judge.answers, konkan_rounds.fields
    for function in (_add_layer, _rectify):
        register_jitable(fastmath=True)(function)
    overload(judge.answers)(lambda network, common, rows: _answers)
    overload(konkan_rounds.fields, prefer_literal=True)(
        lambda row, count: lambda row, count: to_fixed_tuple(row, count)
    )
    for module in modules:
        for _, function in inspect.getmembers(module, inspect.isfunction):
            if function.__module__ == module.__name__ and function not in own_way:
                register_jitable(error_model="numpy", no_cfunc_wrapper=True)(function)
    return numba.njit(cache=True)(konkan_rounds.play_rounds)


@cache
def player_of_rounds(rounds: int = _WORTH_COMPILING) -> Callable:
    """`konkan_rounds.play_rounds`, compiled if that is possible and pays for so many rounds."""
    if rounds < _WORTH_COMPILING:
        return konkan_rounds.play_rounds
    if find_spec("numba") is None:
        print('This is very slow without Numba: pip install -e ".[train]"', flush=True)
        return konkan_rounds.play_rounds
    return _compiled()
