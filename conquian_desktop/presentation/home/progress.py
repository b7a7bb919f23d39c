"""The values of Progress: figures, skill, rivals, medals and the list of games."""

from collections import Counter
from collections.abc import Sequence
from functools import cache, partial
from math import ceil, floor

from conquian_desktop.games.bots.levels import LEVELS
from conquian_desktop.play import medals, skill, totals, your_game
from conquian_desktop.play.progress_kits import progress_kits
from conquian_desktop.play.tallies import Other, Tally, tally_of
from conquian_desktop.play.totals import HeadToHead
from conquian_desktop.play.weak_spots import WeakSpot, weak_spots
from conquian_desktop.play.your_game import YourGame
from conquian_desktop.presentation.coaching.principle_pages import principles_of
from conquian_desktop.presentation.home.activities import Activities
from conquian_desktop.presentation.home.naming import face_of_other, name_of_other
from conquian_desktop.presentation.home.past_games import PastGame
from conquian_desktop.presentation.home.values import Art, Grid, Item, Line, Overview, Weakness
from conquian_desktop.storage import history_words
from conquian_desktop.storage.history_rows import RESULTS, Setup
from conquian_desktop.storage.statistics import COUNTED, results_by_setup, share_won
from conquian_desktop.words import Phrase, digits, isolate, tr, tr_n

_TRENDS = {
    1: Phrase("You are playing clearly better than you did."),
    0: Phrase("You are playing about as well as you did."),
    -1: Phrase("You are not playing as well as you did."),
}
_LUCK = {
    1: Phrase("The cards ran your way."),
    0: Phrase("The cards ran about evenly."),
    -1: Phrase("The cards ran against you."),
}


@cache
def _played_in(setup: Setup) -> YourGame:
    return your_game.with_rules(setup.game, dict(setup.options))


def _versus(record: Sequence[int]) -> str:
    return tr("{won}–{lost}", won=record[0], lost=record[1])


def _slips_words(spot: WeakSpot) -> str:
    lately = tr_n(
        "Slips in your last deal: {slips}.",
        "Slips in your last {n} deals: {slips}.",
        spot.deals,
        slips=spot.slips,
    )
    if spot.earlier is None or spot.earlier == spot.slips:
        return lately
    change = (
        Phrase("Down from {count}.") if spot.slips < spot.earlier else Phrase("Up from {count}.")
    )
    return f"{lately} {change.fill(count=spot.earlier)}"


class ProgressOf:
    """The current person's progress, in their own game or with `everything` in all games."""

    def __init__(self, activities: Activities, yours: YourGame, everything: bool = False) -> None:
        self._activities, self._yours, self._everything = activities, yours, everything
        self._profiles, self._past = activities.profiles, activities.past
        self._kit = progress_kits()[yours.game]

    def _is_shown(self, played: YourGame) -> bool:
        return self._everything or played.preset == self._yours.preset

    @property
    def has_other_games(self) -> bool:
        setups = {game.entry.summary.setup for game in self._past.games}
        return any(_played_in(setup).preset != self._yours.preset for setup in setups)

    @property
    def remark(self) -> str:
        """What keeps the figures from being whole, if anything does."""
        left = sum(game.tally is None for game in self._past.games)
        if self._past.is_slow or left:
            return tr("Reading your earlier games. This happens only once…")
        return str(self._past.problem or "")

    def _tallies(self) -> list[tuple[YourGame, Tally]]:
        """Oldest first. The deals of a match that is under way count already."""
        found = {
            game.entry.id: (_played_in(game.entry.summary.setup), game.tally)
            for game in self._past.games
            if game.tally and game.entry.summary.counts
        }
        live, person = self._activities.live_record.last_game(), self._profiles.current.id
        if (seat := self._profiles.seats_in(live.notes).get(person)) is not None:
            tally, filed = tally_of(live, seat), found.get(live.notes.id)
            if not filed or len(tally.deals) > len(filed[1].deals):
                found[live.notes.id] = your_game.played_in(live), tally
        return list(found.values())

    def _shown_tallies(self) -> list[Tally]:
        return [tally for played, tally in self._tallies() if self._is_shown(played)]

    def overview(self) -> Overview:
        tallies = [(played, tally) for played, tally in self._tallies() if self._is_shown(played)]
        games = [tally for _, tally in tallies]
        total = totals.totals_of(games)
        # Counters and points don't add up, so the score is always that of the person's game.
        own = totals.totals_of([tally for p, tally in tallies if p.game == self._yours.game])
        score = self._kit.score
        figure = round(own.score / max(own.deals.total(), 1)) if score.per_deal else own.score
        best = tr("Without help. Your best is {best}.", best=total.best_streak)
        figures = (
            self._count("deals", tr("Deals won"), total.deals),
            self._count("matches", tr("Matches won"), total.matches),
            Item("score", str(score.title), str(score.note), offer=isolate(figure)),
            Item("streak", tr("Wins in a row"), best, offer=digits(total.streak)),
        )
        note = tr_n(
            "The share of your last {n} deal.", "The share of your last {n} deals.", totals.RECENT
        )
        empty = tr("Finish a deal, and your wins will be drawn here.")
        shares = tuple(totals.shares_won(games))
        wins = Line(tr("Deals won"), note if shares else empty, shares)
        return Overview(figures, wins, self._skill(), self._weaknesses())

    def _weaknesses(self) -> tuple[Weakness, ...]:
        principles = principles_of(self._yours.game)
        deals = self._activities.skill_review.figures(self._yours.game)
        spots = weak_spots(deals, principles)
        highest = max((cost for spot in spots for cost in spot.costs), default=0) or 1
        return tuple(
            Weakness(
                Item(
                    spot.principle,
                    str(principles[spot.principle].name),
                    _slips_words(spot),
                    offer=tr("Drill it"),
                ),
                tuple(cost / highest for cost in spot.costs),
            )
            for spot in spots
        )

    def _count(self, key: str, title: str, results: Counter[str]) -> Item:
        note = tr("Of {count} played", count=results.total())
        if results["drawn"]:
            note = tr(
                "Of {count} played, with {drawn} drawn",
                count=results.total(),
                drawn=results["drawn"],
            )
        return Item(key, title, note, offer=digits(results["won"]))

    def _skill(self) -> Line:
        deals = self._activities.skill_review.figures(self._yours.game)
        skills = skill.skill_over_time(deals, self._kit.halving_cost)
        marks = tuple((str(LEVELS[n]), mark / 100) for n, mark in self._kit.level_skills.items())
        said = [tr("Skill is how close you play to the expert, whatever the cards do.")]
        if not skills:
            if self._activities.skill_review.is_due(self._yours.game):
                said.append(tr("The coach is going through the deal…"))
            else:
                said.append(tr("It shows after your first deal. Only hinted choices are left out."))
            return Line(tr("Skill"), " ".join(said), (), marks=marks)
        if (trend := skill.trend(deals)) is not None:
            said.append(str(_TRENDS[trend]))
        if len(deals) < skill.FEWEST:
            said.append(tr("It is a rough figure so far, and firms up with each deal."))
        else:
            said.append(str(_LUCK[skill.luck_of(deals)[1]]))
        now = skills[-1]
        title = tr(
            "Skill: {figure} (between {low} and {high})",
            figure=round(now.figure),
            low=floor(now.low),
            high=ceil(now.high),
        )
        values = tuple(each.figure / 100 for each in skills)
        band = tuple((each.low / 100, each.high / 100) for each in skills)
        return Line(title, " ".join(said), values, band, marks)

    def _identity(self, other: Other) -> object:
        """A person with no profile here is known by name, which may be a profile's."""
        if other.computer:
            return other.computer
        return (
            self._profiles.get(other.profile) or self._profiles.named(other.name) or (other.name,)
        )

    def rivals(self) -> tuple[Item, ...]:
        records = totals.head_to_heads(self._shown_tallies(), self._identity)
        return tuple(self._rival(place, record) for place, record in enumerate(records))

    def _rival(self, place: int, record: HeadToHead) -> Item:
        notes, deals = [], sum(record.deals)
        if record.played > sum(record.together):
            notes.append(tr("Deals: {record}", record=_versus(record.deals)))
        if any(record.matches):
            notes.append(tr("Matches: {record}", record=_versus(record.matches)))
        if any(record.together):
            notes.append(tr("As partners: {record}", record=_versus(record.together)))
        name = name_of_other(self._profiles, record.other)
        art = Art(faces=(face_of_other(self._profiles, record.other),), sign=name[:1])
        share = record.deals[0] / deals if deals else None
        return Item(f"rival-{place}", name, " · ".join(notes), art, share=share)

    def medals(self) -> tuple[Item, ...]:
        """Those that are earned come first."""
        game = self._yours.game
        games = [tally for played, tally in self._tallies() if played.game == game]
        found = medals.medals_of(games, self._profiles.progress(), self._yours)
        return tuple(
            Item(
                each.key,
                str(each.title),
                str(each.words),
                Art(
                    game,
                    (*each.cards.split(),),
                    (*filter(None, [each.character]),),
                    digits(each.sign),
                ),
                tr("× {count}", count=each.times) if each.times > 1 else "",
                done=bool(each.times),
            )
            for each in sorted(found, key=lambda each: not each.times)
        )

    def _listed(self, helped: bool | None) -> list[PastGame]:
        return [
            game
            for game in self._past.games
            if helped in (None, game.entry.helped)
            and self._is_shown(_played_in(game.entry.summary.setup))
        ]

    def _company(self, game: PastGame) -> str:
        if not (game.tally and game.tally.others):
            return history_words.opponents_words(game.entry.summary.setup)
        name, others = partial(name_of_other, self._profiles), game.tally.others
        sides = (
            [name(each) for each in others if each.partner == with_you]
            for with_you in (False, True)
        )
        return history_words.company_words(*sides)

    def _game_cells(self, game: PastGame) -> tuple[object, ...]:
        """The first is the time, for the window to word as the system does."""
        entry, tally = game
        result = history_words.result_words(entry.summary)
        if tally and tally.is_match and tally.deals:
            won = sum(map(tally.won, tally.deals))
            result = tr(
                "{result}: {won} of {count} deals", result=result, won=won, count=len(tally.deals)
            )
        if entry.helped:
            result = tr("{result}, with help", result=result)
        rules = history_words.rules_words(entry.summary.setup)
        return entry.time, rules, self._company(game), result, entry.number or ""

    def games(self, helped: bool | None) -> Grid:
        """The latest first."""
        headings = tr("When"), tr("Game"), tr("Opponents"), tr("Result"), tr("Deal number")
        return Grid(headings, self._listed(helped)[::-1], self._game_cells)

    def tables(self, helped: bool | None) -> Grid:
        """The results under each set of rules and opponents, the most played first."""
        results = results_by_setup([game.entry for game in self._listed(helped)])
        rows = [
            (
                history_words.rules_words(setup),
                history_words.opponents_words(setup),
                *(counts[name] for name in COUNTED),
                f"{share_won(counts):.0%}",
            )
            for setup, counts in sorted(results.items(), key=lambda row: -row[1].total())
        ]
        counted = *(RESULTS[name] for name in COUNTED[:-1]), history_words.ABANDONED
        return Grid((tr("Game"), tr("Opponents"), *counted, tr("Share won")), rows, tuple)

    def csv(self, helped: bool | None, separator: str) -> bytes:
        games = self._listed(helped)[::-1]
        entries, company = [game.entry for game in games], map(self._company, games)
        return history_words.csv_bytes(entries, self._profiles.current.title, separator, company)
