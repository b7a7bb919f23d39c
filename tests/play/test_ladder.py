from dataclasses import replace

import pytest

from conquian_desktop.coach.advice import choose
from conquian_desktop.play import ladder
from conquian_desktop.play.ladder import Rung
from conquian_desktop.play.modes.stack import mode_for
from conquian_desktop.play.onward import onward_of
from conquian_desktop.play.progress_kits import seated
from conquian_desktop.play.your_game import with_rules
from conquian_desktop.rules.dealing import numbered_deal
from conquian_desktop.rules.game import Standing
from conquian_desktop.rules.sitting import Sitting
from conquian_desktop.storage.profiles import Profiles
from tests.driver.positions import played


def match_against_fox(profile, winner, **rules):
    records = (played("conquian", number, **rules) for number in range(1, 99))
    record = next(each for each in records if each.sitting.outcome.winner == winner)
    record.notes.players = seated(profile, ("fox",))
    return record


def test_only_a_match_that_is_won_marks_a_rung_and_only_for_its_winner(home):
    profiles = Profiles(home)
    ana = profiles.add("Ana")
    won = match_against_fox(ana, 0, first_to=1)
    for record in (
        match_against_fox(ana, 1, first_to=1),
        match_against_fox(ana, 0, first_to=2),
        match_against_fox(ana, 0),
        replace(won, notes=replace(won.notes, practice={0})),
    ):
        assert ladder.mark_rungs(profiles, record) == []
    helped = replace(won, notes=replace(won.notes, helped={0}))
    for record, rung in ((helped, Rung.HELPED), (won, Rung.WON), (helped, Rung.WON)):
        ladder.mark_rungs(profiles, record)
        assert ladder.rungs(profiles.progress(ana.id), "conquian")["fox"] is rung
    assert {*ladder.rungs(profiles.progress(ana.id), "konkan").values()} == {Rung.OPEN}
    assert {*ladder.rungs(profiles.progress(), "conquian").values()} == {Rung.OPEN}


@pytest.mark.parametrize(
    ("game", "usual", "expected"),
    [
        ("conquian", {"players": 3, "exchange": True}, {"first_to": 3, "exchange": True}),
        (
            "konkan",
            {"partners": True, "opening": 71},
            {"rounds": 3, "partners": False, "opening": 71},
        ),
    ],
)
def test_a_match_is_for_two_under_the_usual_house_rules(home, game, usual, expected):
    record = ladder.match_against("owl", with_rules(game, usual), Profiles(home).current)
    assert {**expected, "players": 2}.items() <= vars(record.sitting.options).items()
    assert [player.character for player in record.notes.players] == ["", "owl"]


def won_on(rung, yours, profile):
    """The rung's match, cut short to the one deal that the person wins."""
    match = ladder.match_against(rung, yours, profile)
    sitting, seats = match.sitting, match.sitting.options.players
    rules = {"scored": 2} if yours.game == "konkan" else {"won": (2,) + (0,) * (seats - 1)}
    for number in range(1, 99):
        match.sitting = Sitting(sitting.game, sitting.options, Standing((0,) * seats, **rules))
        match.sitting.add_deal(numbered_deal(sitting.game, sitting.options, number))
        while not match.sitting.outcome:
            view = match.sitting.state.view(match.sitting.to_move or 0)
            match.sitting.push(match.sitting.chance_move() or choose(yours.game, view, "greedy", 0))
        if 0 in match.sitting.winners:
            return match
    raise AssertionError("greedy never won")


@pytest.mark.parametrize(
    ("game", "rules", "rung", "remark", "others"),
    [
        ("conquian", {"exchange": True}, "rabbit", "Rabbit! Next up: Tortoise.", ["tortoise"]),
        (
            "konkan",
            {"konkan": False, "knock_out": 301},
            "rabbit+tortoise",
            "Rabbit and Tortoise! Next up: Fox and Coyote.",
            ["fox", "owl", "coyote"],
        ),
    ],
)
def test_a_win_leads_to_the_next_rival_under_the_same_rules(
    home, game, rules, rung, remark, others
):
    profiles = Profiles(home)
    won = won_on(rung, with_rules(game, rules), profiles.current)
    assert rung in ladder.mark_rungs(profiles, won)
    assert str(onward_of(mode_for(won)).remark) == f"You beat {remark}"
    following = ladder.next_match(won)
    assert [player.character for player in following.notes.players[1:]] == others
    assert following.sitting.options == won.sitting.options
    assert onward_of(mode_for(following)) is ladder.next_match(following) is None


def test_one_who_plays_partners_is_led_to_the_partnerships_first(home):
    progress = Profiles(home).progress()
    assert ladder.next_rung(progress, with_rules("konkan", {})) == "rabbit"
    assert ladder.next_rung(progress, with_rules("konkan", {"partners": True})) == "rabbit+tortoise"
    assert len(ladder.rungs(progress, "conquian")) == 8
