import pytest

from conquian_desktop.games.registry import GAMES
from conquian_desktop.games.table.piles import PILE
from conquian_desktop.play.new_games import new_record
from conquian_desktop.storage.notes import Notes, Player
from tests.games import knock
from tests.ui.moves import YOUR_HAND
from tools.monkey.checks import check_table


@pytest.mark.parametrize("shared_melds", [False, True])
@pytest.mark.parametrize(
    "knocking",
    [
        lambda you: you.button("knock"),
        lambda you: you.keys("k"),
        lambda you: you.drag(you.cards_in(YOUR_HAND)[0], knock.KITTY),
    ],
    ids=["button", "key", "zone"],
)
def test_a_third_game_is_played_to_its_end(launch, monkeypatch, shared_melds, knocking):
    kit = knock.kit(shared_melds)
    monkeypatch.setitem(GAMES, "knock", kit)
    you = launch()
    you.program.games.play(new_record(kit.rules, knock.Options(), Notes("", (Player(),) * 2), 1))
    you.settle()
    assert you.scene.images.art.deck.id == "french-clear" and "pass" not in you.window.commands
    swapped = you.cards_in(YOUR_HAND)[1]
    you.drag(swapped, PILE)
    you.settle()
    assert you.cards_in(PILE)[-2] == swapped
    knocking(you)
    you.settle()
    check_table(you)
    assert you.window.controls.end.title.text() == "You knocked."
    assert len(you.cards_in(knock.KITTY)) == 1
    you.keys("n")
    you.settle()
    you.close()
    assert len(launch(fresh=True).sitting.deals) == 2
