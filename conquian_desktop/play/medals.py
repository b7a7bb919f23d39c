"""Medals. They are worked out afresh from the history and the progress, and lock nothing."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from conquian_desktop.play import daily, ladder
from conquian_desktop.play.progress_kits import progress_kits
from conquian_desktop.play.tallies import Tally
from conquian_desktop.play.totals import streaks
from conquian_desktop.play.your_game import YourGame
from conquian_desktop.storage.progress import Progress
from conquian_desktop.words import Phrase

_STREAK, _WEEK, _HUNDRED, _SWEEP = 5, 7, 100, 3
_EXPERT = ladder.ALONE[-1]


class Medal(NamedTuple):
    """One medal as it stands for a person. It shows cards, a character or a sign."""

    key: str
    title: Phrase
    words: Phrase
    times: int  # how often it was earned
    cards: str = ""
    character: str = ""
    sign: object = ""


def _beat_the_expert(game: Tally) -> bool:
    beaten = (each for each in game.others if not each.partner and each.seat not in game.winners)
    return game.match_won and not game.helped and any(e.computer == _EXPERT for e in beaten)


def _of_games(games: Sequence[Tally]) -> list[Medal]:
    def count(test: Callable[[Tally], object]) -> int:
        return sum(bool(test(game)) for game in games)

    wins = sum(game.won(deal) for game in games for deal in game.deals)
    runs = streaks(games)
    sweeps = count(lambda g: g.match_won and len(g.deals) >= _SWEEP and all(map(g.won, g.deals)))
    return [
        Medal("first", Phrase("Off the mark"), Phrase("Win a deal."), min(wins, 1), sign=1),
        Medal(
            "streak",
            Phrase("On a roll"),
            Phrase("Win five deals in a row without help."),
            sum(now == _STREAK > before for before, now in zip([0, *runs], runs, strict=False)),
            sign=_STREAK,
        ),
        Medal(
            "hundred",
            Phrase("Old hand"),
            Phrase("Win a hundred deals."),
            int(wins >= _HUNDRED),
            sign=_HUNDRED,
        ),
        Medal(
            "sweep",
            Phrase("Clean sweep"),
            Phrase("Win every deal of a match of three or more."),
            sweeps,
            sign=Phrase("{won}–{lost}", won=_SWEEP, lost=0),
        ),
        Medal(
            "comeback",
            Phrase("The comeback"),
            Phrase("Win a match in which you were last at half time."),
            count(lambda game: game.came_back),
            character="tortoise",
        ),
        Medal(
            "expert",
            Phrase("Giant killer"),
            Phrase("Beat Jaguar in a match, without help."),
            count(_beat_the_expert),
            character=_EXPERT,
        ),
    ]


def _of_progress(progress: Progress, game: str) -> list[Medal]:
    days, better, perfect = daily.days_played(progress), 0, 0
    for day in days:
        own, expert = (daily.results(progress, day, who) for who in (daily.OWN, daily.EXPERT))
        own = {deal: result for deal, result in own.items() if deal.game == game}
        better += sum(
            deal in expert and not result.helped and daily.did_better(result, expert[deal]) > 0
            for deal, result in own.items()
        )
        won = {deal for deal, result in own.items() if result.outcome == "won"}
        perfect += sum(deal.place == 0 and won.issuperset(deal.series) for deal in won)
    rungs = ladder.rungs(progress, game)
    return [
        Medal(
            "ladder",
            Phrase("Top of the ladder"),
            Phrase("Beat all eight characters."),
            all(rungs[each] is not ladder.Rung.OPEN for each in ladder.ALONE),
            character="falcon",
        ),
        Medal(
            "daily",
            Phrase("Better than the expert"),
            Phrase("Do better than the expert in a daily deal, without help."),
            better,
            character="owl",
        ),
        Medal(
            "day",
            Phrase("A perfect day"),
            Phrase("Win all of a day's deals."),
            perfect,
            character="person-sun",
        ),
        Medal(
            "week",
            Phrase("A regular"),
            Phrase("Play the daily deals of seven days in a row."),
            bool(days) and daily.streaks(days, max(days))[1] >= _WEEK,
            sign=_WEEK,
        ),
    ]


def medals_of(games: Sequence[Tally], progress: Progress, yours: YourGame) -> list[Medal]:
    """From that game's tallies. A feat that the person's rules rule out shows only once earned."""
    done = [name for game in games for deal in game.deals for name in deal.feats]
    feats = [
        Medal(f"{yours.game}/{name}", feat.title, feat.words, done.count(name), feat.cards)
        for name, feat in progress_kits()[yours.game].feats.items()
        if feat.possible(yours.options) or name in done
    ]
    first, *others = _of_games(games)
    return [first, *feats, *others, *_of_progress(progress, yours.game)]
