"""The other seats as the snapshot tells of them, the deal, the win and the knock-out."""

from types import SimpleNamespace
from unittest.mock import patch

import pytest

from conquian_desktop.coach import advice
from conquian_desktop.games.bots.characters import CHARACTERS
from conquian_desktop.games.konkan.rules.moves import Play, Step
from conquian_desktop.games.registry import rules_of
from conquian_desktop.games.table.narration import Rarity
from conquian_desktop.play import ladder
from conquian_desktop.play.modes.guided import Onward
from conquian_desktop.play.your_game import YourGame
from conquian_desktop.presentation.table import opponents
from conquian_desktop.presentation.table.character_lines import LINES
from conquian_desktop.presentation.table.options import TableOptions
from conquian_desktop.rules.dealing import cut
from conquian_desktop.storage.notes import Player
from conquian_desktop.storage.profiles import Profile
from conquian_desktop.words import Phrase
from tests.driver.headless import HeadlessTable
from tests.presentation.test_people import ANA, COMPUTER, LUIS, hand, seated
from tests.presentation.test_turning import WINNING, set_table
from tests.rules.tables import cards
from tests.ui.moves import do, play

YOU = Player(human=True)


def watched(number, **options):
    table = seated("conquian", (YOU, COMPUTER), number)
    table.session.configure(TableOptions(**options))
    table.finish_deal()
    return [each for each in table.snapshots if each.serial == table.snapshot.serial]


@pytest.fixture(scope="module")
def deals():
    return [watched(number) for number in range(1, 13)]


def test_a_seat_is_flagged_exactly_while_it_is_near_to_winning(deals):
    flagged = set()
    for snapshot in (each for deal in deals for each in deal if each.bar.buttons):
        for seat in snapshot.seats:
            left = seat.meter[1] - 1 - seat.meter[0]
            words = {0: "One card to go", 1: "1 card left", 2: "2 cards left"}.get(left)
            assert (seat.alert and str(seat.alert)) == words
            flagged.add(words)
    assert len(flagged) == 4 and not any(seat.alert for deal in deals for seat in deal[-1].seats)


def test_a_character_shows_how_the_deal_went(deals):
    for deal in deals:
        you, it = deal[-1].result.rows
        assert deal[-1].seats[1].expression == ("pleased" if it.won else "sad" if you.won else "")
    faces = {(n, seat.expression) for deal in deals for s in deal for n, seat in enumerate(s.seats)}
    assert faces == {(0, ""), (1, ""), (1, "pleased"), (1, "sad"), (1, "worried")}


def test_lines_are_rare_and_its_own_and_can_be_switched_off(deals):
    said = [{s.seats[1].line for s in deal} - {None} for deal in deals]
    assert 0 < sum(map(len, said)) < len(deals) and set().union(*said) <= set(LINES["coyote"])
    talkative = 1 + said.index(max(said, key=len))
    assert not any(s.seats[1].line for s in watched(talkative, character_lines=False))
    assert LINES.keys() == CHARACTERS.keys()


def test_a_win_is_told_once_and_only_yours_is_great(deals):
    for deal in deals:
        you, it = deal[-1].result.rows
        rarities = [each.win.rarity for each in deal if each.win]
        assert rarities == [Rarity.DEAL] * you.won + [Rarity.NONE] * it.won


def test_winning_a_match_is_greater_than_winning_a_deal():
    table = set_table((WINNING, ""), "5H", rules={"first_to": 1})
    table.settle()
    table.selection.press("lay")
    table.settle()
    ((rarity, banner),) = (each.win for each in table.snapshots if each.win)
    assert (rarity, str(banner)) == (Rarity.MATCH, "You won the match!")


def test_a_bonus_hand_is_itemised():
    laid = ("AH 2H 3H 4H 5H", "7H 8H 9H TH", "3D 4D 5D 6D 7D")
    rules, before = {"bonus_hands": True}, (play(1, "2C"), do(0, "draw"))
    table = set_table((" ".join(laid), "2C"), "X", "konkan", before, 0, rules)
    table.session.accept(SimpleNamespace(move=Play(0, "X", tuple(Step(cards(m)) for m in laid))))
    table.settle()
    result = table.snapshot.result
    assert str(result.headline[1]) == "Hand ×2. All one colour ×2. Ends on a joker ×2."
    assert str(result.rows[1].counts[0]) == "Not down: 100, times 8"
    assert [each.win.rarity for each in table.snapshots if each.win] == [Rarity.RARE]


def test_partners_have_sides_and_the_table_has_a_name():
    rules = {"partners": True, "konkan": False, "opening_needs_run": False}
    table = seated("konkan", (COMPUTER, YOU, COMPUTER, COMPUTER), 3, rules)
    assert [seat.side for seat in table.snapshot.seats] == [1, 0, 1, 0]
    assert str(table.snapshot.stake) == "Hand partners, round 1 of 5"


def test_only_the_first_deal_is_cut_and_only_a_new_one_is_dealt():
    table = seated("conquian", (YOU, COMPUTER), 9)
    _, shown = cut(table.mode.match.sitting.game, 2, 9)
    assert table.snapshot.fresh_deal and table.snapshot.cut == (shown[0], shown[1])
    table.finish_deal()
    table.session.lay_table()
    assert not table.snapshot.fresh_deal
    table.session.next_deal()
    assert table.snapshot.fresh_deal and not table.snapshot.cut


def test_a_hand_is_covered_as_its_turn_ends_though_a_computer_is_next():
    table = seated("konkan", (ANA, COMPUTER, LUIS), number=4)
    while table.mode.viewer != 0 or not table.session.table_state.your_turn:
        table.session.uncover() if table.snapshot.cover else table.move()
        table.settle()
    while table.mode.to_move == 0:
        assert all(hand(table, 0))
        table.move()
    assert not any(hand(table, 0)) and not table.snapshot.cover
    assert table.snapshot.seats[0].meter is None
    table.session.uncover()
    assert not any(hand(table, 0))
    table.settle()
    assert str(table.snapshot.cover.title) == "Pass the computer to Luis"


@pytest.fixture
def knocked_out(monkeypatch):
    choose = advice.choose
    monkeypatch.setattr(advice, "choose", lambda game, view, *_: choose(game, view, "greedy", 0))
    table = seated("konkan", (YOU, COMPUTER, COMPUTER), 2, {"knock_out": 99, "out_bonus": 0})
    while not table.session.table_state.over:
        move = table.mode.match.sitting.game.plain_move(table.session.table_state.draft.view)
        table.session.accept(SimpleNamespace(move=move))
        table.settle()
    return table


def test_the_last_person_out_may_watch_and_then_skip_to_the_result(knocked_out):
    table, sitting = knocked_out, knocked_out.mode.match.sitting
    assert [(seat.out, seat.limit) for seat in table.snapshot.seats][:2] == [
        (True, 99),
        (False, 99),
    ]
    assert str(table.snapshot.result.headline[-1]) == "You are knocked out."
    assert str(table.snapshot.result.next_label) == "Watch the rest"
    assert table.snapshot.seats[0].meter is None
    assert [str(button.label) for button in table.snapshot.bar.buttons] == ["Skip to the result"]
    table.session.next_deal()
    while len(sitting.moves) < 5:
        assert table.step()
    assert str(table.snapshot.seats[0].progress) == "Knocked out"
    table.selection.press(table.snapshot.bar.buttons[0].command)
    table.settle()
    assert sitting.finished and not table.snapshot.bar.buttons
    assert [row.place for row in table.snapshot.result.rows if row.seats == (0,)] == [3]


def test_a_match_that_goes_on_and_on_is_skipped_a_stretch_at_a_time(knocked_out, monkeypatch):
    monkeypatch.setattr(opponents, "MOST_SKIPPED", 0)
    knocked_out.selection.press(knocked_out.snapshot.bar.buttons[0].command)
    knocked_out.settle()
    assert [str(each.label) for each in knocked_out.snapshot.bar.buttons] == ["Skip to the result"]


def test_a_match_on_the_ladder_is_named_for_its_rival():
    table = HeadlessTable()
    yours = YourGame("conquian", rules_of("conquian").options({}))
    table.play(ladder.match_against("owl", yours, Profile("me", "Me")))
    assert str(table.snapshot.stake) == "Ladder: Owl"


def test_a_win_on_the_ladder_is_told_in_one_sentence():
    table = set_table((WINNING, ""), "5H", rules={"first_to": 1})
    remark = Onward(Phrase("You beat Rabbit!"), Phrase("Play Tortoise"))
    with patch("conquian_desktop.presentation.table.results.onward_of", return_value=remark):
        table.settle()
        table.selection.press("lay")
        table.settle()
    result = table.snapshot.result
    assert (result.headline, result.next_label) == ((remark.remark,), remark.button)
