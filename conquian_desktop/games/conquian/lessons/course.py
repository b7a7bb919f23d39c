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
)
from conquian_desktop.words import Phrase

_SHOWCASES = {
    "classic": Showcase("5H 6H 7H JH QH", ("en",), True, Phrase("Classic Conquian")),
    "mexican": Showcase("AD KS KC KD KH", ("MX", "es"), True, Phrase("Mexican Conquian")),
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
        withheld=("lay",),
        halving_cost=0.05,
        greatest_cost=0.3,
        level_skills={"easy": 35, "medium": 50, "hard": 71, "expert": 99},
    ),
)
