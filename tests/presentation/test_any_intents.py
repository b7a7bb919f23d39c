"""Whatever is pressed, and whenever, play neither sticks nor runs on behind a pause."""

from random import Random

import pytest

from conquian_desktop.games.table.piles import STOCK
from conquian_desktop.presentation.table.options import TableOptions
from conquian_desktop.presentation.table.replay import show_move
from tests.presentation.test_company import YOU
from tests.presentation.test_people import ANA, COMPUTER, LUIS, seated

TABLES = [
    ("conquian", (YOU, COMPUTER), {}),
    ("conquian", (COMPUTER, YOU), {"upcard": True}),
    ("conquian", (COMPUTER, YOU, COMPUTER), {"hand_size": 8, "exchange": True}),
    ("conquian", (ANA, COMPUTER, LUIS), {"hand_size": 8, "exchange": True}),
    ("konkan", (ANA, LUIS, COMPUTER), {"knock_out": 51, "jokers_in_meld": 1}),
]


def press_at_random(table, random):
    session, selection = table.session, table.selection

    def look_back():
        show_move(session, 0)
        if not table.mode.playable:
            session.leave()

    def pause():
        session.pause("dialog")
        position = table.mode.position
        table.settle(turning=False)
        assert table.mode.position == position
        session.resume("dialog")

    def configure():
        assistance = random.choice(("guide", "marks", "real"))
        session.configure(TableOptions(auto_pass=random.random() < 0.2, assistance=assistance))

    def move():
        if session.table_state.your_turn:
            table.move()

    intents = {
        table.step: 12,
        move: 6,
        session.uncover: 3,
        lambda: selection.choose(STOCK, None): 3,
        lambda: selection.press(random.choice(table.snapshot.commands).name): 1,
        lambda: selection.double_click(random.choice(table.snapshot.cards).card_id): 1,
        session.next_deal: 1,
        session.hurry: 1,
        pause: 1,
        **dict.fromkeys((session.undo, session.redo, session.cover, look_back, configure), 0.4),
    }
    random.choices(list(intents), list(intents.values()))[0]()


@pytest.mark.parametrize("seed", range(len(TABLES)))
def test_play_always_waits_for_something_that_a_person_can_do(seed, presses=200):
    random, (game, players, rules) = Random(seed), TABLES[seed % len(TABLES)]
    table = seated(game, players, seed + 1, rules, skip_passes=True)
    for _ in range(presses):
        press_at_random(table, random)
        state = table.session.table_state
        busy = table.worker.waiting or any(timer.active for timer in table.timers)
        assert busy or state.your_turn or state.waits_to_turn or state.over or table.snapshot.cover
        assert table.snapshot[:-3] == table.session.snapshot()[:-3]
        if state.over:
            assert not table.mode.covered and table.snapshot.result
