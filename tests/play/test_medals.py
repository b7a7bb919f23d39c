import json
from datetime import date, timedelta

import pytest

from conquian_desktop.games.conquian.lessons.set_deals import THEY_PASS, YOU_PASS, take
from conquian_desktop.games.course import Lesson
from conquian_desktop.games.konkan.lessons.set_deals import YOU_DRAW, play
from conquian_desktop.games.registry import rules_of
from conquian_desktop.play import daily, tallies
from conquian_desktop.play.medals import medals_of
from conquian_desktop.play.modes.lesson import LessonMode, lessons_of
from conquian_desktop.play.progress_kits import progress_kits
from conquian_desktop.play.tallies import DealTally, Other, Tally, tally_of
from conquian_desktop.play.totals import head_to_heads, shares_won, totals_of
from conquian_desktop.play.your_game import with_rules
from conquian_desktop.storage.notes import Notes, Player
from conquian_desktop.storage.progress import Progress
from conquian_desktop.storage.records import Record
from tests.driver.positions import played
from tests.play.test_lessons import solve

CLASSIC, KONKAN = with_rules("conquian", {}), with_rules("konkan", {})
FOX = Other(1, False, "fox", "", "")


def game(results, others=(FOX,), winners=(), came_back=False):
    """A letter for each deal: won, lost or drawn. A capital is a deal with help."""
    sides = {"w": (0,), "l": (1,), "d": ()}
    scores = {"w": 2, "l": -1, "d": -1}
    deals = (DealTally(sides[r.lower()], scores[r.lower()], r.isupper(), ()) for r in results)
    return Tally(0, tuple(deals), others, bool(winners), winners, came_back)


def earned(games, home, yours=CLASSIC):
    return {each.key: each.times for each in medals_of(games, Progress(home), yours) if each.times}


def feats(name, hands, stock, *moves, dealer=1, seat=0, **rules):
    sitting = Lesson(rules_of(name), None, hands, stock, (), None, moves, dealer, rules).sitting()
    return set(tally_of(Record(sitting, Notes(players=(Player(),) * 2)), seat).deals[0].feats)


def feats_of_lesson(yours, name):
    mode = LessonMode(yours, [each.id for each in lessons_of(yours)].index(name))
    solve(mode)
    sitting, found = mode.match.sitting, progress_kits()[yours.game].feats.items()
    return {key for key, feat in found if feat.done(sitting.states(), sitting.moves, 0)}


def test_deals_and_matches_are_counted_apart():
    total = totals_of([game("wlww", winners=(0,)), game("d"), game("ll", winners=(1,)), game("w")])
    assert total.deals == {"won": 4, "lost": 3, "drawn": 1}
    assert (total.matches, total.score) == ({"won": 1, "lost": 1}, 4)


@pytest.mark.parametrize(
    ("results", "now", "best"),
    [("wwwlw", 1, 3), ("lwdw", 2, 2), ("WWW", 0, 0), ("wLw", 1, 1), ("wWw", 1, 1), ("", 0, 0)],
)
def test_a_streak_is_of_wins_without_help(results, now, best):
    assert totals_of([game(results)])[-2:] == (now, best)


def test_the_share_won_follows_the_recent_deals():
    shares = shares_won([game("w" + "l" * 20)])
    assert (len(shares), shares[:2], shares[-2:]) == (21, [1, 0.5], [1 / 20, 0])


def test_a_head_to_head_leaves_out_a_third_players_wins_and_keeps_partners_apart():
    ana = Other(2, False, "", "a", "Ana")
    games = [game("wll", (FOX, ana), (1,)), game("wwl", (FOX, ana._replace(partner=True)))]
    with_ana, with_fox = head_to_heads(games, lambda other: other.computer or other.profile)
    assert (with_ana.deals, with_ana.matches, with_ana.together) == ([1, 0], [0, 0], [2, 1])
    assert (with_fox.deals, with_fox.matches, with_fox.played) == ([3, 3], [0, 1], 6)


def test_a_tally_is_of_the_persons_own_seat_and_survives_storing():
    record = played("konkan", 3, players=4, partners=True, rounds=1)
    outcome = record.sitting.outcome
    for seat in range(4):
        tally = tally_of(record, seat)
        assert not tally.match_won
        assert tally.won(tally.deals[0]) == (seat % 2 == outcome.winner % 2)
        assert tally.deals[0].score == outcome.scores[seat]
        assert [each.seat for each in tally.others if each.partner] == [(seat + 2) % 4]
        assert tallies.read_tally(json.loads(json.dumps(tallies.written(tally)))) == tally


@pytest.mark.parametrize(
    "stored",
    [None, 3, "abcdefg", [2, 0, [], [], 0, [], 0], [1, 0, [[[0], "9", 0, []]], [], 0, [], 0]],
)
def test_a_damaged_or_newer_tally_is_worked_out_again(stored):
    assert tallies.read_tally(stored) is None


def test_the_feats_of_conquian():
    assert feats_of_lesson(CLASSIC, "eleventh-card") == set()
    assert feats_of_lesson(CLASSIC, "dodging") == {"dodge"}
    run = "AD 2D 3D 4D 5D 6D 7D"
    whole = feats("conquian", (f"{run} 2H 3H 4H", ""), "5H", take(0, run, "2H 3H 4H 5H"))
    assert whole == {"all-at-once", "long-run", "two-suits"}
    first = take(0, "4C 4D 4H 4S", "5C 5D 5H 5S", discard="KC")
    twice = take(0, "4C 4D 4H", "5C 5D 5H", "2S 3S 4S 5S 6S")
    hands = ("4C 4D 4S 5C 5D 5H 5S 2S 3S KC", "")
    borrowed = feats("conquian", hands, "4H 6S", first, THEY_PASS, THEY_PASS, twice)
    assert borrowed == {"borrow", "borrow-twice"}


def test_a_win_by_a_force_is_the_forcers_and_needs_the_discard_that_it_cost():
    hands = ("6C 6D 6H 6S JC JD JH JS KD KH", "2S 3S AH KC QC")
    forcing = take(1, "2S 3S 4S", discard="AH"), YOU_PASS, YOU_PASS, THEY_PASS, THEY_PASS
    forcing += ({"seat": 0, "do": "force"},)
    win = take(0, "6C 6D 6H 6S", "JC JD JH JS", "KC KD KH")
    at_once = (*forcing, take(1, "2S 3S 4S 5S", discard="KC"), win)
    assert feats("conquian", hands, "4S 7C 5S", *at_once, dealer=0) == {
        "force",
        "all-at-once",
        "sets",
    }
    assert feats("conquian", hands, "4S 7C 5S", *at_once, dealer=0, seat=1) == set()
    hands = hands[0], "2S 3S AH QC"
    later = (*forcing, take(1, "2S 3S 4S 5S", discard="QC"), YOU_PASS, win)
    assert "force" not in feats("conquian", hands, "4S 7C 5S KC", *later, dealer=0)


def test_the_feats_of_konkan():
    at_once = {"hand", "quick", "caught"}
    assert feats_of_lesson(KONKAN, "holding-back") == {*at_once, "clean-hand"}
    assert feats_of_lesson(KONKAN, "konkan") == {*at_once, "konkan"}
    assert feats_of_lesson(KONKAN, "asking") == {*at_once, "konkan", "asked", "clean-hand"}
    assert feats_of_lesson(KONKAN, "jokers") == {"joker"}
    assert feats_of_lesson(KONKAN, "laying-off") == set()
    melds = "2H 3H 4H 5H 6H 7H 8H", "2D 3D 4D 5D 6D 7D 8D"
    moves = play(1, "2C"), YOU_DRAW, play(0, "X", *melds)
    red = feats("konkan", (" ".join(melds), "2C"), "X", *moves, dealer=0)
    assert red == {*at_once, "clean-hand", "one-colour", "joker-last"}


def test_the_medals_of_many_games(home):
    jaguar = (FOX._replace(computer="jaguar"),)
    assert earned([game("ld"), game("WlWW", jaguar, (0,))], home) == {"first": 1}
    games = [game("www", jaguar, (0,)), game("wwdw"), game("llwww", winners=(0,), came_back=True)]
    assert earned(games, home) == {"first": 1, "streak": 1, "sweep": 1, "expert": 1, "comeback": 1}


def test_the_medals_of_the_daily_deals(home):
    progress, day = Progress(home), date(2026, 5, 5)
    for deal in daily.deals_of(day, "conquian", "mexican"):
        daily.keep_result(progress, deal, daily.Result("won", helped=deal.place == 1))
        daily.keep_result(
            progress, deal, daily.Result("lost" if deal.place < 2 else "won"), daily.EXPERT
        )
    assert earned([], home) == {"daily": 1, "day": 1} and earned([], home, KONKAN) == {}
    for ago in range(1, 7):
        assert "week" not in earned([], home)
        daily.keep_result(progress, daily.deals_of(day - timedelta(ago))[0], daily.Result("lost"))
    assert "week" in earned([], home)


def test_a_feat_that_your_rules_rule_out_is_not_dangled_before_you(home):
    def keys(**rules):
        return {each.key for each in medals_of([], Progress(home), with_rules("konkan", rules))}

    assert keys() - keys(konkan=False) == {"konkan/konkan", "konkan/asked"}
