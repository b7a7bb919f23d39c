"""Konkan once a player is down: laying off, jokers, going out and the score."""

from conquian_desktop.games.course import Lesson, Task
from conquian_desktop.games.konkan.lessons.set_deals import (
    THEY_DRAW,
    YOU_DRAW,
    draw,
    fitted,
    play,
)
from conquian_desktop.games.konkan.rules.game import GAME
from conquian_desktop.games.konkan.rules.moves import Play
from conquian_desktop.games.konkan.rules.options import Options
from conquian_desktop.games.konkan.rules.table import Table
from conquian_desktop.rules.cards import JOKER
from conquian_desktop.rules.written import Written
from conquian_desktop.words import Phrase, Plural
from conquian_desktop.words.cards import CardName


def _lays_off(move: object) -> bool:
    return isinstance(move, Play) and any(step.on is not None for step in move.steps)


def _frees_the_joker(move: object) -> bool:
    steps = move.steps if isinstance(move, Play) else ()
    return any(step.on is not None and "6H" in step.meld for step in steps)


def _lays(card: str, move: object) -> bool:
    return isinstance(move, Play) and any(card in step.meld for step in move.steps)


def _both_down(their_run: str, *more: str) -> tuple[Written, ...]:
    return (
        play(1, "2C"),
        YOU_DRAW,
        play(0, "2S", "TC JC QC", "7D 7H 7S", *more),
        THEY_DRAW,
        play(1, "3D", their_run, "KC KD KH KS"),
        YOU_DRAW,
    )


_LAYING_OFF = Lesson(
    GAME,
    Phrase("Laying off"),
    ("TC JC QC 7D 7H 7S 2S 3H 9C 2D 9D QH 5S JS", "2C 3D 4H 5H 6H KC KD KH KS"),
    "4C 8S 6D",
    (
        Task(
            Phrase(
                "Once down, you may add cards to anybody's melds: that is laying off. Move "
                "{first} and {second} onto the runs that they fit. Then discard.",
                first=CardName("3H"),
                second=CardName("9C"),
            ),
            play(0, "JS", ("3H 4H 5H 6H", 2), ("9C TC JC QC", 0)),
            _lays_off,
            Phrase(
                "Before you discard, move {card} onto the run that it fits.", card=CardName("3H")
            ),
        ),
    ),
    Phrase("Cards left in your hand count against you, so lay off whatever fits."),
    before=_both_down("4H 5H 6H"),
    dealer=0,
    id="laying-off",
)


def _jokers(options: Options) -> Lesson:
    usual = Phrase(
        "Well done. A set gives up its joker only when all four suits are there. A joker left "
        "in your hand costs {points} points."
    )
    only_one = Phrase(
        "Well done. A meld holds only one joker, and a set gives it up only when all four suits "
        "are there. A joker left in your hand costs {points} points."
    )
    return Lesson(
        GAME,
        Phrase("Jokers"),
        ("TC JC QC 7D 7H 7S 2S 6H 9S 2D 9D QH 5S JD", f"2C 3D 4H 5H {JOKER} KC KD KH KS"),
        "4C 8S 6D",
        (
            Task(
                Phrase(
                    "A joker stands for any card, and shows which. Put {card} on it to take it. "
                    "Meld it with your two nines, or keep it. Then discard.",
                    card=CardName("6H"),
                ),
                play(0, "QH", ("4H 5H 6H", 2), f"9D 9S {JOKER}"),
                _frees_the_joker,
                Phrase("A joker is worth having. First put {card} on it.", card=CardName("6H")),
            ),
        ),
        (only_one if options.jokers_in_meld == 1 else usual).fill(points=options.joker_penalty),
        before=_both_down(f"4H 5H {JOKER}"),
        dealer=0,
        id="jokers",
    )


def _score(options: Options) -> Lesson:
    match: Phrase = Plural(
        "After {n} round, the lowest total wins the match.",
        "After {n} rounds, the lowest total wins the match.",
        options.rounds,
    )
    if options.knock_out:
        match = Phrase("Go over {limit} in all, and you are out of the match.")
    moral = Phrase(
        "You score {bonus}. Your opponent scores the 32 points left in their hand. Anybody who is "
        "not down scores {penalty}. {match}",
        bonus=-options.out_bonus,
        penalty=options.not_down_penalty,
        match=match.fill(limit=options.knock_out),
    )
    return Lesson(
        GAME,
        Phrase("Going out, and the score"),
        (
            "TC JC QC 7D 7H 7S 2S 3S 4S 5S 6S 9D 9H QH",
            "2C 3D 4H 5H 6H KC KD KH KS 2D 2H 3C 4D 5C 8D",
        ),
        "7S 8S 9S",
        (
            Task(
                Phrase(
                    "To discard your last card is to go out, which ends the round. Lay your "
                    "three nines, and go out. Then the points are counted: fewer is better."
                ),
                play(0, "QH", "9D 9H 9S"),
                lambda move: _lays("9D", move),
                Phrase("You can go out now. Lay your three nines first."),
            ),
        ),
        moral,
        before=_both_down("4H 5H 6H", "3S 4S 5S 6S 7S"),
        dealer=0,
        id="score",
        scored=True,
    )


def _partner_goes_out(table: Table) -> Written:
    """On the player's run, whether that was laid first or last."""
    run = next(number for number, meld in enumerate(table.melds) if "QC" in meld.cards)
    return play(2, "8D", ("TC JC QC KC", run))


_PARTNERS = Lesson(
    GAME,
    Phrase("Partners"),
    (
        "TC JC QC 7D 7H 7S 2D 4D 9D 3C 5C KH 2S 5S",
        "2C",
        "2H 3H 4H 5H 6H 8S 9S TS JS AC AD AH AS KC",
        "",
    ),
    "4C 6D JH 3D 8D",
    (
        Task(
            Phrase(
                "Your partner sits opposite, and shares your score. They have one card left, and "
                "your melds may give it a place. Lay them down, and discard."
            ),
            play(0, "KH", "TC JC QC", "7D 7H 7S"),
            lambda move: _lays("QC", move),
            Phrase("Not yet: lay your melds down before you discard."),
            (draw(1), play(1, "3D"), draw(2), _partner_goes_out),
        ),
    ),
    Phrase("Your partner went out on your run. Your side wins, and your own cards cost nothing."),
    before=(
        play(1, "2C"),
        draw(2),
        play(2, "4C", "2H 3H 4H 5H 6H", "8S 9S TS JS", "AC AD AH AS"),
        draw(3),
        play(3, "6D"),
        YOU_DRAW,
    ),
    dealer=0,
    id="partners",
)


def moves(options: Options) -> list[Lesson]:
    lessons = [_LAYING_OFF, _jokers(options), _score(options), *[_PARTNERS] * options.partners]
    return [fitted(each, options) for each in lessons]
