"""The sample game, in a window whose code has never heard of it."""

import pytest

from conquian_desktop.games.course import Lesson
from conquian_desktop.games.registry import GAMES
from conquian_desktop.games.table.piles import PILE
from conquian_desktop.storage.notes import Notes, Player
from conquian_desktop.storage.records import Record
from tests.games.knock.draft import KITTY
from tests.games.knock.kit import KIT, STYLE
from tests.ui.moves import YOUR_HAND
from tools.monkey.checks import check_table


@pytest.fixture
def knock(launch, monkeypatch):
    """Deals you the hand that is given, and the computer the highest cards."""

    def deal(hand, shared_melds=False, **settings):
        style = STYLE._replace(shared_melds=shared_melds)
        table_kit = KIT.table_kit._replace(style=lambda options: style)
        monkeypatch.setitem(GAMES, "knock", KIT._replace(table_kit=table_kit))
        you = launch(**settings)
        sitting = Lesson(KIT.rules, None, (hand, "5C 5D 5H 6S"), "6C 4D", (), None).sitting()
        you.program.games.play(Record(sitting, Notes("knock", (Player(),) * 2)))
        you.settle()
        return you

    return deal


@pytest.mark.parametrize("shared_melds", [False, True])
@pytest.mark.parametrize(
    "knocking",
    [
        lambda you: you.button("knock"),
        lambda you: you.keys("k"),
        lambda you: you.drag(you.cards_in(YOUR_HAND)[0], KITTY),
    ],
    ids=["button", "key", "zone"],
)
def test_it_is_played_to_its_end(knock, launch, shared_melds, knocking):
    you = knock("AC AD 2C 6D", shared_melds)
    assert you.scene.images.art.deck.id == "french-clear" and "pass" not in you.window.commands
    you.drag("6D", PILE)
    you.settle()
    assert you.cards_in(PILE) == ["6D", "6S"]
    knocking(you)
    you.settle()
    check_table(you)
    assert you.window.controls.end.title.text() == "You won!"
    assert you.cards_in(KITTY) == ["AC"]
    you.keys("n")
    you.settle()
    you.close()
    assert len(launch(fresh=True).sitting.deals) == 2


def test_a_hint_names_its_principle_and_its_moves(knock):
    you = knock("AC AD 2C 2D", hint_choices=True)
    you.keys("h")
    you.settle()
    assert "Knock when you are low: you hold only 6." in str(you.snapshot.bar.prompt)
    titles = [str(choice.title) for choice in you.snapshot.coach.choices]
    assert titles[0] == "Knock." and titles[1].startswith("Swap the ")


def test_the_review_finds_the_mistake_and_says_why(knock):
    you = knock("AC 3D 3C 3H")
    you.drag("AC", PILE)
    you.settle()
    you.keys("k")
    you.settle()
    you.window.commands["review"].trigger()
    you.settle()
    controls = you.program.commands.replay_controls
    assert not controls.review.left_to_grade
    mistake = controls.review.found.errors[0]
    assert (mistake.better.move.swap, mistake.principle) == (None, "knock-when-low")
    assert controls.panel.isVisible() and controls.panel.spoken()
