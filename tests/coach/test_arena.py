import json

import pytest

from conquian_desktop.cli.commands import run
from conquian_desktop.coach.arena import Results, play_game, summary
from tests.rules.tables import CONQUIAN, KONKAN


def test_the_figures_and_their_intervals():
    deals = [
        Results(2, 0, 0, [0.1, 0.2]),
        Results(1, 1, 0, [0.9]),
        Results(1, 0, 1),
        Results(0, 1, 1),
    ]
    # The nets are 1, 0.5, 0 and -0.5, with a standard deviation of 0.6455.
    assert summary(deals, 2) == {
        "games": 8,
        "wins": 4,
        "losses": 2,
        "draws": 2,
        "net": {"mean": 0.25, "low": -0.3826, "high": 0.8826},
        "win_rate": {"mean": 0.5, "low": 0.0999, "high": 0.9001},
        "median_move_seconds": 0.2,
        "slowest_move_seconds": 0.9,
    }


def test_one_deal_has_no_interval_and_a_fair_share_of_four_is_a_net_of_nought():
    assert summary([Results(1, 0, 3)], 4)["net"] == {"mean": 0, "low": None, "high": None}


def arena(capsys, call):
    assert run.run(["arena", *call.split()]) == 0
    printed = capsys.readouterr()
    figures = {key: value for key, value in json.loads(printed.out).items() if "move" not in key}
    return figures, printed.err


def test_the_command_counts_each_deal_from_both_seats_whatever_the_jobs(capsys):
    figures, progress = arena(capsys, "greedy easy --deals 10 --seed 3 --jobs 2")
    assert figures == arena(capsys, "greedy easy --deals 10 --seed 3 --jobs 1")[0]
    assert progress.splitlines()[-1] == "10 of 10"
    winners = [
        (seat, play_game("conquian", CONQUIAN.options({}), levels, 3 * 10**6 + deal, {}).winners)
        for deal in range(10)
        for seat, levels in enumerate((["greedy", "easy"], ["easy", "greedy"]))
    ]
    assert figures["wins"] == sum(won == (seat,) for seat, won in winners)
    assert figures["losses"] == sum(won == (1 - seat,) for seat, won in winners)
    assert figures["wins"] + figures["losses"] + figures["draws"] == figures["games"] == 20


def test_equals_come_out_exactly_level(capsys):
    figures, _ = arena(capsys, "greedy greedy --preset mexican --players 3 --deals 8 --jobs 1")
    assert figures["net"] == {"mean": 0, "low": 0, "high": 0}
    assert (figures["games"], figures["options"]["hand_size"]) == (24, 8)


def test_partners_play_as_one_side(capsys):
    call = "greedy greedy --game konkan --preset partners --option rounds=1 --deals 2 --jobs 1"
    figures, _ = arena(capsys, call)
    assert (figures["games"], figures["wins"], figures["net"]["mean"]) == (4, figures["losses"], 0)


def test_the_level_never_changes_the_deal():
    for game, rules in ((CONQUIAN, {}), (KONKAN, {"players": 2, "rounds": 1})):
        options = game.options(rules)
        one, other = (play_game(game.name, options, [lv] * 2, 5, {}) for lv in ("easy", "medium"))
        assert one.deals[0].deal == other.deals[0].deal


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ("--deals 0", "above 0"),
        ("--preset 51", "classic, mexican"),
        ("--players 5", "players"),
        ("--players 4", "8"),
        ("--game konkan --preset partners --players 3", "artner"),
        ("--option upcard", "upcard=true"),
        ("--option jokers=2", "jokers"),
    ],
)
def test_a_bad_call_names_its_cause(capsys, call, cause):
    with pytest.raises(SystemExit) as stopped:
        run.run(["arena", *call.split()])
    assert stopped.value.code == 2
    assert cause in capsys.readouterr().err.splitlines()[-1]
