"""A blind player, who has only the keyboard and what a real Orca says."""

import re

import pytest

from conquian_desktop.games.course import Lesson
from conquian_desktop.games.registry import rules_of
from conquian_desktop.storage.notes import Notes, Player
from conquian_desktop.storage.records import Record, record_bytes
from conquian_desktop.storage.settings import Settings
from conquian_desktop.storage.settings_file import SettingsFile
from tests.real_window.orca import Orca

# What the last sentence asks for, and the keys that answer it.
ANSWERS = {
    "turn the top card|press Space": ["space"],
    "can't meld|or pass\\.": ["p"],
    "choose a meld beside it|This card wins": ["1"],
    "force them|force \\w+ to take it": ["f"],
    "Draw a card|Draw from the stock": ["d"],
    "Now discard|must discard|[Tt]hen discard|or discard|to discard it": ["h", "x"],
}
OVER = "Play on when you are ready|Total|You won|went out|is drawn"


@pytest.fixture
def orca(screen, home):
    SettingsFile(home).save(Settings(speed="off", muted=True))
    return Orca(screen)


def play_out(orca, said):
    """Everything heard until the deal ends. `said` is what has been heard so far."""
    heard, asked = [said], "|".join([*ANSWERS, OVER])
    for _ in range(150):
        if re.search(OVER, said):
            return "\n".join(heard)
        last = {key: [m.end() for m in re.finditer(key, said)] for key in ANSWERS}
        *first, final = ANSWERS[max(last, key=lambda key: last[key][-1:])]
        heard += [orca.press(key) for key in first]
        heard.append(said := orca.press(final, asked))
    pytest.fail("The deal did not end:\n" + "\n".join(heard))


def launch_with(orca, folder, game, hands, stock, **options):
    sitting = Lesson(rules_of(game), None, hands, stock, (), None, options=options).sitting()
    record = Record(sitting, Notes("blind", (Player(human=True), Player(level="easy"))))
    (folder / "deal.json").write_bytes(record_bytes(record))
    orca.launch(str(folder / "deal.json"))
    return orca.hear("|".join(ANSWERS))


def test_a_deal_of_conquian(orca, tmp_path):
    hands = ("4H 6H 7H 2S 3S 4S KD KC KS 5D", "AC 2C 4C 6C QC AD 3D QD 2H QS")
    launch_with(orca, tmp_path, "conquian", hands, "5H")
    assert "You turned up the 5 of cups." in orca.press("space", "choose a meld")
    assert re.search(r"Meld: .*5 of cups.* push button", orca.press("Tab"))
    assert "Table" in orca.press("shift+Tab", "choose a meld")
    assert "Your hand: 10 cards" in orca.press("Right", "Your hand")
    assert "You can discard only after melding" in orca.press("x")
    said = orca.press("1", "discard")
    assert re.search("Meld: .*5 of cups", said)
    assert "You discarded the " in play_out(orca, said)


def test_a_round_of_konkan(orca, tmp_path):
    hands = ("2C TC JC QC KC 7D 7H 7S 3H 4H 5H 9S TS JS QS", "")
    said = launch_with(orca, tmp_path, "konkan", hands, "2D 6H 8S", rounds=1)
    heard = play_out(orca, said)
    assert "You drew the " in heard and "You went out" in heard


def test_the_first_page_and_a_lesson(orca):
    orca.launch()
    assert "Classic" in orca.hear("Which game do you play")
    for _ in range(30):
        if "No, teach me" in orca.press("Tab"):
            break
    orca.press("space", "press Space")
    assert "Three cards in a row" in orca.press("space", "turned up(.|\\n)*discard")
    orca.press("1", "discard")
    orca.press("Right", "Your hand")
    assert "Well done" in orca.press("x", "Well done")


def test_the_lists_speak_of_lifting_and_of_moves(orca, tmp_path):
    launch_with(orca, tmp_path, "conquian", ("4H 6H 7H 2S 3S 4S KD KC KS 5D", ""), "5H")
    orca.press("space", "choose a meld")
    assert "Places on the table" in orca.press("ctrl+l", "Your hand")
    assert "Cards in the chosen place" in orca.press("Tab", " of ")
    orca.press("Down", " of ")
    orca.press("space", ", lifted")
    assert "You passed the 5 of cups." in orca.press("p", "passed")
