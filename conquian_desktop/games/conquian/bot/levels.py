"""The levels below the expert. They judge at a glance, and err in the ways that people do."""

from random import Random
from typing import NamedTuple

from conquian_desktop.games.bots.characters import Style
from conquian_desktop.games.conquian.bot.knowledge import NEIGHBOURS, Choice, SeatKnowledge
from conquian_desktop.games.conquian.bot.search import first_look, sensible
from conquian_desktop.games.conquian.bot.trials import glance
from conquian_desktop.games.conquian.rules.legal import pass_layouts
from conquian_desktop.games.conquian.rules.melds import BIT
from conquian_desktop.games.conquian.rules.moves import Force, Pass, Take
from conquian_desktop.games.conquian.rules.table import Phase


class Habits(NamedTuple):
    """How a level or a character errs, and what it leans to."""

    blur: float  # how far off its judgement of a move is
    # How often it does each of these.
    forgets: float  # a dead card
    misses_borrow: float
    lays_too_soon: float
    overlooks: float = 0  # a card that it could meld from its hand
    misses_attack: float = 0  # a force or a hit
    blunders: float = 0  # it throws the very card that it should keep
    reads_passes: bool = False
    watches_table: bool = True  # and so never hands over a win that shows there
    lays_at_once: bool = False  # even as it passes
    # What it cares about, beside winning.
    eagerness: float = 0  # to take
    pushiness: float = 0  # to force and to hit
    caution: float = 1  # how much a loss counts
    blocking: float = 0  # to keep the cards that are near another seat's melds


FLAWLESS = Habits(0, 0, 0, 0, reads_passes=True)
_EASY = Habits(0.3, 1, 1, 1, overlooks=0.3, misses_attack=0.7, watches_table=False)
_MEDIUM = Habits(0.12, 0.7, 0.6, 0.5, overlooks=0.08, misses_attack=0.3)
_HARD = Habits(0.03, 0.2, 0.1, 0.05, reads_passes=True)
_LEVELS = {"easy": _EASY, "medium": _MEDIUM, "hard": _HARD}
# The characters' errors are set so that each loses to the next by about the same.
_STYLES = {
    Style.HASTY: _EASY._replace(
        lays_at_once=True, eagerness=9, overlooks=0.45, misses_attack=1, blunders=0.8
    ),
    Style.HESITANT: _EASY._replace(lays_too_soon=0, overlooks=0.55, blur=0.15),
    Style.PUSHY: Habits(1.2, 1, 1, 0.9, eagerness=5, pushiness=15),
    Style.GAMBLING: _MEDIUM._replace(caution=0, blur=0.2, overlooks=0.11),
    Style.CAREFUL: Habits(0.16, 0.4, 0.4, 0.2, overlooks=0.13, reads_passes=True, caution=3),
    Style.BLOCKING: _HARD._replace(blocking=0.15, blur=0.07, overlooks=0.03),
    Style.RACING: FLAWLESS._replace(eagerness=0.2, blur=0.02),
}


def habits_of(level: str, style: Style) -> Habits:
    return _STYLES.get(style) or _LEVELS[level]


def _noticed(
    knowledge: SeatKnowledge, choices: list[Choice], habits: Habits, rng: Random
) -> list[Choice]:
    """The choices that come to mind, of which there is at least one."""
    plain = knowledge.ends(knowledge.layout) & knowledge.face_up
    if rng.random() < habits.overlooks and not plain:
        choices = [c for c in choices if c.kind is not Take] or choices
    if rng.random() < habits.misses_borrow:
        choices = [c for c in choices if not knowledge.borrowed(c)] or choices
    if rng.random() < habits.misses_attack:
        choices = [c for c in choices if c.kind is not Force and c.hit is None] or choices
    if rng.random() < habits.lays_too_soon:
        fewest = min((c.hand.bit_count() for c in choices if c.kind is Take), default=0)
        choices = [c for c in choices if c.kind is not Take or c.hand.bit_count() == fewest]
    return choices


def _leaning(knowledge: SeatKnowledge, choice: Choice, habits: Habits) -> float:
    leaning = habits.eagerness * (choice.kind is Take)
    if choice.kind is Force or choice.hit is not None:
        return leaning + habits.pushiness
    if choice.kind is not Pass:
        theirs = sum(map(sum, knowledge.layouts)) ^ knowledge.melded
        leaning -= habits.blocking * ((NEIGHBOURS[choice.card] & theirs).bit_count() > 0)
    return leaning


def pick(knowledge: SeatKnowledge, choices: list[Choice], habits: Habits, rng: Random) -> Choice:
    if len(choices) > 1:
        choices = sensible(knowledge, choices) if habits.watches_table else choices
        choices = _noticed(knowledge, choices, habits, rng)
    choice = choices[0]
    if len(choices) > 1:
        # The latest dead card is still fresh in anybody's mind.
        dead = knowledge.table.dead[:-1]
        forgotten = sum(BIT[card] for card in dead if rng.random() < habits.forgets)
        win, _, loss = glance(knowledge, choices, forgotten, habits.reads_passes)
        values = win - loss * (habits.caution / (knowledge.options.players - 1))
        if habits.blunders and rng.random() < habits.blunders:
            values = -values
        # It misjudges a card, however the melds are laid around it.
        blurs = {card: rng.gauss(0, habits.blur) for card in sorted({c.card for c in choices})}
        liking = {
            choice: value + _leaning(knowledge, choice, habits) + blurs[choice.card]
            for choice, value in zip(choices, first_look(knowledge, choices, values), strict=True)
        }
        choice = max(choices, key=liking.__getitem__)
    if habits.lays_at_once and choice.kind is Pass and knowledge.table.phase is Phase.OFFER:
        fullest = max(pass_layouts(knowledge.view), key=lambda layout: sum(layout).bit_count())
        if sum(fullest) & knowledge.hand:
            return Choice(Pass, fullest, knowledge.hand & ~sum(fullest), choice.card)
    return choice
