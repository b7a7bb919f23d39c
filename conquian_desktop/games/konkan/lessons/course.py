"""All that Konkan offers to a player who wants to get better."""

from conquian_desktop.games.course import (
    Course,
    DailyRules,
    LadderRules,
    Lesson,
    ProgressKit,
    ScoreWords,
    Showcase,
)
from conquian_desktop.games.konkan.lessons import first_steps, lessons, rules, strategy
from conquian_desktop.games.konkan.lessons.feats import FEATS
from conquian_desktop.games.konkan.lessons.whole_round import whole_round
from conquian_desktop.games.konkan.rules.options import Options
from conquian_desktop.words import Phrase

_GULF = ("AE", "BH", "KW", "OM", "QA")
_LEVANT = ("JO", "LB", "PS", "SY")
_SHOWCASES = {
    "konkan": Showcase("9S TS JS QS KS", ("IQ", "SD", "ar"), common=True),
    "hand": Showcase("TH JH QH KH AH", (*_LEVANT, "ar"), common=True),
    "hand-partners": Showcase("KS QH KC QD", (*_LEVANT, "ar"), common=True),
    "saudi": Showcase("AC AS AH AD X", ("SA", "ar"), common=True),
    "gulf": Showcase("JD QD KD AD X", _GULF),
    "knock-out": Showcase("KD KS KH X"),
    "partners": Showcase("JS JH QC QD"),
    "51": Showcase("TC JC QC 7D 7S"),
    "71": Showcase("TD JD QD KD AD"),
}


def _lessons(options: Options) -> tuple[Lesson, ...]:
    return (
        *first_steps.first_steps(options),
        *lessons.moves(options),
        *strategy.good_play(options),
        whole_round(options),
    )


def _match_words(options: Options) -> Phrase:
    if options.knock_out:
        return Phrase("Whoever goes over {limit} points loses the match.", limit=options.knock_out)
    return Phrase("The lower total after three rounds wins the match.")


COURSE = Course(
    _lessons,
    rules.rules_page,
    ProgressKit(
        showcases=_SHOWCASES,
        feats=FEATS,
        score=ScoreWords(Phrase("Points a round"), Phrase("Fewer are better"), per_deal=True),
        ladder=LadderRules(
            {"rounds": 3, "partners": False},
            _match_words,
            {"rounds": 3, "players": 4, "partners": True, "knock_out": 0},
        ),
        daily=DailyRules(
            {"rounds": 1, "knock_out": 0},
            # The middle one is the partner, where there are partners.
            (("rabbit", "fox", "tortoise"), ("tortoise", "coyote", "fox"), ("fox", "owl", "wolf")),
            {"51": ("konkan-2", "konkan-3", "konkan-1")},
        ),
        withheld=("lay",),
        halving_cost=2.0,
        greatest_cost=20,
        level_skills={"easy": 56, "medium": 80, "hard": 85, "expert": 100},
    ),
)
