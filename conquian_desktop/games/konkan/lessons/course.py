"""All that Konkan offers to a player who wants to get better."""

from conquian_desktop.games.course import Course, ProgressKit, Theme
from conquian_desktop.games.konkan.lessons import lessons, rules, strategy
from conquian_desktop.words import Phrase

_SOLVERS = ("lay", "arrange")
_THEMES = {
    "open": Theme(
        Phrase("Open with 51"),
        Phrase("You can go down now. Find the best way."),
        Phrase("Once you are down, being caught costs only the cards left in your hand."),
        "rabbit",
        _SOLVERS,
    ),
    "joker": Theme(
        Phrase("Win the joker"),
        Phrase("A joker on the table can be yours. Make the most of this turn."),
        Phrase("Each turn, look at what the jokers on the table stand for."),
        "fox",
        _SOLVERS,
    ),
    "out": Theme(
        Phrase("Go out"),
        Phrase("You can go out in this turn. Find how."),
        Phrase("Try every card on every meld, and keep one for the discard."),
        "falcon",
        _SOLVERS,
    ),
}

COURSE = Course(
    (*lessons.LESSONS, *strategy.LESSONS),
    rules.RULES,
    ProgressKit(
        match={"rounds": 3},
        match_words=Phrase("The lower total after three rounds wins the match."),
        daily={"rounds": 1},
        daily_opponents=(("fox", "owl", "wolf"),),
        daily_title=Phrase("Konkan, one round"),
        themes=_THEMES,
        halving_cost=2.0,
        greatest_cost=20,
        level_skills={"easy": 52, "medium": 79, "hard": 88, "expert": 99},
    ),
)
