from dataclasses import replace

import pytest

from conquian_desktop.play import ladder
from conquian_desktop.play.ladder import Rung
from conquian_desktop.play.progress_kits import seated
from conquian_desktop.storage.profiles import Profiles
from conquian_desktop.storage.settings import Settings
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
    settings = Settings(house_rules={game: usual})
    record = ladder.match_against("owl", game, Profiles(home).current, settings)
    assert {**expected, "players": 2}.items() <= vars(record.sitting.options).items()
    assert [player.character for player in record.notes.players] == ["", "owl"]
