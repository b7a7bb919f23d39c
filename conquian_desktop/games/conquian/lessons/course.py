"""All that Conquian offers to a player who wants to get better."""

from conquian_desktop.games.conquian.lessons import lessons, rules, strategy
from conquian_desktop.games.conquian.lessons.feats import FEATS
from conquian_desktop.games.conquian.lessons.whole_deal import whole_deal
from conquian_desktop.games.conquian.rules.options import Options
from conquian_desktop.games.course import (
    Course,
    DailyRules,
    LadderRules,
    Lesson,
    ProgressKit,
    ScoreWords,
    Showcase,
    Theme,
)
from conquian_desktop.words import Phrase

_THEMES = {
    "rearrange": Theme(
        Phrase("Win by rearranging"),
        Phrase("You can win the deal now. Find how."),
        Phrase("Before you pass, try the card with every meld taken apart."),
        "jaguar",
        ("lay",),
    ),
    "discard": Theme(
        Phrase("The safe discard"),
        Phrase("Much depends on the card that you let go. Choose it well."),
        Phrase("A discard is offered to your opponent, so their melds matter as much as yours."),
        "owl",
    ),
    "force": Theme(
        Phrase("Force", meaning="kind of puzzle"),
        Phrase("Your opponent passed a card that fits their meld. What do you do?"),
        Phrase("A force costs them a card from their hand, but brings them one nearer the goal."),
        "fox",
    ),
    "dodge": Theme(
        Phrase("Dodge a force"),
        Phrase("This card could be forced on you. What do you do?"),
        Phrase("You may rearrange your melds as you pass, so that the card no longer fits."),
        "coyote",
    ),
    "block": Theme(
        Phrase("Block"),
        Phrase("Your opponent could use this card. What do you do?"),
        Phrase("A card in your melds is one that your opponent can never have."),
        "wolf",
    ),
}

_SHOWCASES = {
    "classic": Showcase("5H 6H 7H JH QH", ("en",), common=True),
    "mexican": Showcase("AD KS KC KD KH", ("MX", "es"), common=True),
    "nine": Showcase("AS JD QD KD 7C", ("MX",)),
}


def _lessons(options: Options) -> tuple[Lesson, ...]:
    return *lessons.moves(options), *strategy.good_play(options), whole_deal(options)


COURSE = Course(
    _lessons,
    rules.rules_page,
    ProgressKit(
        showcases=_SHOWCASES,
        feats=FEATS,
        score=ScoreWords(Phrase("Counters"), Phrase("Won, less those that you paid")),
        ladder=LadderRules(
            {"first_to": 3}, lambda options: Phrase("The first to win three deals wins the match.")
        ),
        daily=DailyRules(
            {},
            (("tortoise",), ("fox",), ("coyote",), ("owl",), ("wolf",)),
            {"classic": tuple(f"conquian-{number}" for number in range(1, 6))},
        ),
        themes=_THEMES,
        halving_cost=0.05,
        greatest_cost=0.3,
        level_skills={"easy": 32, "medium": 47, "hard": 63, "expert": 97},
    ),
)
