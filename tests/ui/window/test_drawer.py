import pytest
from PySide6.QtCore import Qt

from conquian_desktop.presentation.table.card_counts import Whereabouts
from conquian_desktop.storage.notes import Player
from conquian_desktop.ui.widgets.card_index import Indexes
from conquian_desktop.ui.widgets.card_text import CardText, marked
from conquian_desktop.words import Phrase
from conquian_desktop.words.cards import CardList, CardName
from tests.driver.positions import played
from tests.ui.moves import do, take
from tests.ui.window.test_felt import covered

HANDS = "JH 7H 6H 4H 5S 3S 2S KD 7D 5D", "AC 2C 4C 6C QC AD 3D QD 2H QS"
MOVES = (
    *(do(0, "pass"), do(1, "pass"), do(1, "pass"), do(0, "pass")),
    take(0, "4H 5H 6H 7H", discard="KD"),
    do(1, "pass"),
    do(1, "pass"),
)


def midway(table, **more):
    return table(HANDS, "KS KC 5H 7C", before=MOVES, drawer=True, **more)


def test_the_log_folds_passes_and_lists_whole_melds(table):
    assert [str(row) for row in midway(table).snapshot.log] == [
        "Coyote dealt.",
        "Passed by everybody: king of swords, king of clubs.",
        "You turned up the 5 of cups.",
        "You melded the 5 of cups. Meld: 4 of cups, 5 of cups, 6 of cups, 7 of cups.",
        "You discarded the king of coins.",
        "Coyote passed the king of coins.",
        "Coyote turned up the 7 of clubs.",
        "Coyote passed the 7 of clubs.",
    ]


def test_a_click_or_enter_on_a_move_shows_its_position(table):
    you = midway(table)
    log = you.window.drawer.panel.log
    melded = log.visualRect(log.model().index(3)).center()
    you.click(log.viewport().mapTo(you.window, melded))
    you.settle()
    assert you.snapshot.replay.position == log.position == 5
    assert not {row.card for row in you.snapshot.cards} & set(HANDS[1].split())
    you.keys([Qt.Key.Key_Up, Qt.Key.Key_Return])
    assert you.snapshot.replay.position == 4


def test_cards_become_indexes_and_a_name_stays_text(qtbot, launch):
    sentence = Phrase(
        "{name} {card} {cards}", name="<b>5H", card=CardName("5H"), cards=CardList(["X", "TD"])
    )
    text = CardText(str(marked(sentence)), Indexes(), launch().window, 300).toPlainText()
    assert text.startswith("<b>5H ") and text.count("\ufffc") == 3
    assert [Indexes("spanish").rank("QH"), Indexes("spanish", True).rank("QH")] == ["11", "Q"]


def test_cards_seen_are_told_apart(table):
    you = midway(table)
    seen, chart = you.snapshot.counts.seen, you.window.drawer.panel.seen
    places = [seen[card] for card in ("AC", "JH", "7C", "5H", "KS")]
    assert places == [(place,) for place in Whereabouts]
    assert "Dead: king of coins, king of clubs, king of swords" in chart.accessibleDescription()


def test_two_packs_account_for_every_copy(launch):
    you = launch(drawer=True)
    you.program.games.play(played("konkan", 3, lambda s: len(s.moves) > 47 and s.to_move == 0))
    you.settle()
    state, seen = you.sitting.state, you.snapshot.counts.seen

    def cards(place):
        return sorted(card for card, copies in seen.items() for at in copies if at is place)

    assert cards(Whereabouts.UNSEEN) == sorted(sum(state.hands[1:], state.stock))
    assert cards(Whereabouts.MINE) == sorted(state.hands[0])
    assert cards(Whereabouts.DEAD) == sorted(state.table.discards[:-1])


def test_no_full_stop_trails_a_card_in_the_log(table):
    log = midway(table).window.drawer.panel.log
    texts = [log.texts.text(row).toPlainText() for row in log.rows]
    assert [text.endswith(".") for text in texts] == [True] + [False] * 7


def test_the_table_glides_aside_for_the_drawer_and_back_when_escape_closes_it(launch):
    you = launch(size=(1280, 720), speed="fast")
    you.program.games.play(played("konkan", 3, lambda s: len(s.moves) > 47 and s.to_move == 0))
    you.settle()
    cards, drawer = dict(you.scene.layout.cards), you.window.drawer
    you.window.commands["drawer"].trigger()
    assert you.scene.table_cards.motion.flights
    you.settle()
    assert drawer.panel.isVisible() and not covered(you, drawer.panel)
    assert all(plate.right < drawer.panel.x() for plate in you.scene.layout.plates.values())
    you.keys([Qt.Key.Key_Escape])
    assert drawer.panel.isHidden() and you.view.hasFocus() and you.scene.layout.cards == cards
    assert not you.program.preferences.now.drawer


def test_escape_at_the_cards_closes_the_drawer_once_it_has_nothing_to_take_back(offered):
    you = offered(size=(800, 600), drawer=True)
    you.view.setFocus()
    you.keys("1")
    you.keys([Qt.Key.Key_Escape])
    assert you.window.drawer.is_open and not you.table_state.touched
    you.keys([Qt.Key.Key_Escape])
    assert not you.window.drawer.is_open


@pytest.mark.parametrize("name", ["Al", "María de los Ángeles"])
def test_five_names_head_the_score_sheet_uncut(launch, name):
    you = launch(size=(800, 600), drawer=True)
    record = played("konkan", 5, players=5)
    record.notes.players = tuple(Player(f"{name}{n}") for n in range(5))
    you.program.games.play(record)
    panel = you.window.drawer.panel
    panel.tabs.setCurrentWidget(panel.scores)
    you.settle()
    headings = panel.scores.headings
    room = headings.height() if headings.on_end else headings.sectionSize(1)
    assert headings.fontMetrics().horizontalAdvance(f"{name}1") <= room
    assert headings.length() <= panel.scores.viewport().width()
    assert headings.on_end == (name != "Al")
