import argparse

import pytest

from conquian_desktop.cli.commands.arena import add_table_arguments, table_options


def table(*flags):
    parser = argparse.ArgumentParser()
    add_table_arguments(parser)
    return table_options(parser.parse_args(flags), parser)


@pytest.mark.parametrize(("game", "preset"), [("conquian", "classic"), ("konkan", "51")])
def test_without_a_preset_the_arena_plays_the_rules_that_it_always_did(game, preset):
    assert table("--game", game) == table("--game", game, "--preset", preset)
